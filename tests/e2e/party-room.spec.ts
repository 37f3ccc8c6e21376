import * as theory from '../../scripts/players/theory';
import { expect, expectAccessible } from './support/app';
import { invite, test } from './support/phones';

test('one phone runs the evening, while a latecomer picks, reacts and gets a seat', async ({
  app,
  phones,
}) => {
  const { page } = app;
  const url = await invite(page, 'Generals');
  const { page: ann } = await phones.join(url, 'Ann');
  const tap = (phone: typeof ann, name: string) => phone.getByRole('button', { name, exact: true }).tap();

  await tap(ann, 'Change your face');
  await ann.getByRole('radio', { name: 'Owl' }).check();
  await tap(ann, 'Done');
  await page.getByRole('button', { name: /^Guests/ }).click();
  await page.getByRole('button', { name: 'Give the remote to Ann' }).click();
  await page.keyboard.press('Escape');

  await tap(ann, 'Crazy Theory');
  await ann.getByLabel('Rounds').selectOption('1');
  await expect.poll(async () => (await app.request('party.status')).plan.options).toEqual({ rounds: 1 });
  await expectAccessible(ann);
  await tap(ann, 'Start the game');
  await tap(ann, 'Start');
  await expect(page.getByTestId('table')).toBeVisible();

  const { page: bo } = await phones.join(url, 'Bo');
  await expect(bo.getByText('You have a seat in the next game.')).toBeVisible();
  await tap(bo, 'Pick');
  await bo.getByRole('dialog').getByRole('button').first().tap();
  await expect(bo.getByTestId('ballot')).toContainText('Your hunch is');
  await bo.reload();
  await expect(bo.getByTestId('ballot')).toContainText('Your hunch is');
  await expectAccessible(bo);
  await Promise.all([page.locator('[data-reaction=laugh]', { hasText: 'Bo' }).waitFor(), tap(bo, 'Laugh')]);

  for (;;) {
    const table = ann.locator('[data-due=true], [data-testid=game-over]').first();
    await table.waitFor();
    if (await ann.getByTestId('game-over').isVisible()) break;
    const step = await table.getAttribute('data-step');
    if ((await table.getAttribute('data-kind')) === 'vote') {
      await tap(bo, 'Pick');
      await bo.getByRole('dialog').getByRole('button', { name: /^Ann/ }).tap();
      await expect(bo.getByTestId('ballot')).toContainText('Your favourite is the list by Ann.');
    }
    await theory.playStep(ann);
    await expect(ann.getByTestId('table')).not.toHaveAttribute('data-step', step);
  }
  await expect(page.getByText('The audience’s favourite is the list by Ann.')).toBeVisible();

  const finished = page.url();
  await tap(ann, 'Remote');
  await tap(ann, 'Play again');
  await ann.getByRole('dialog').getByRole('button', { name: /^Deal/ }).tap();
  await expect(page).not.toHaveURL(finished);
  const { occupants } = (await app.request('party.status')).table;
  expect(occupants).toMatchObject([{ name: 'Ann', face: 'owl' }, { kind: 'bot' }, { name: 'Bo' }]);

  await tap(ann, 'Remote');
  await tap(ann, 'Pause');
  await expect(page.getByRole('button', { name: 'Pause' })).toHaveAttribute('aria-pressed', 'true');
  await tap(ann, 'Back to the lobby');
  await tap(ann, 'Move everyone');
  await expect(page.getByTestId('lobby')).toBeVisible();

  await app.request('party.start');
  await bo.getByTestId('table').waitFor();
  app.electron.process().kill('SIGKILL');
  const banner = await bo.getByRole('alert').boundingBox();
  const bar = await bo.locator('.table-bar').boundingBox();
  expect(banner.y + banner.height).toBeLessThanOrEqual(bar.y + 0.5);
  await app.launch();
});
