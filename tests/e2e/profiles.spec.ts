import { players } from '../../scripts/players';
import { expect, expectAccessible, playOnce, playToTheEnd, test } from './support/app';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a rated game says what help costs before it does, and shows the change', async ({ app }) => {
  const { page } = app;
  await app.quickPlay('generals');
  await expect(button(page, 'Rated')).toBeVisible();
  for (let moves = 0; moves < 2; moves++) await playOnce(page, players.generals);
  const question = page.getByRole('dialog');
  await button(page, 'Take back a move').click();
  await expect(question).toContainText(/counts as a loss, which takes your rating from 1500 to \d+/);
  await button(page, 'Keep playing').click();
  await expect(button(page, 'Rated')).toBeVisible();

  await button(page, 'Hint').click();
  const [, after] = /from 1500 to (\d+)/.exec(await question.innerText());
  await expectAccessible(page);
  await button(page, 'Take the hint').click();
  await expect(button(page, 'Counted as a loss')).toBeVisible();
  await playToTheEnd(page, players.generals);
  await expect(page.getByTestId('rating-change')).toContainText(`${after}?`);

  await app.go('/history');
  await page.getByRole('radio', { name: 'Record' }).check();
  await expect(page.getByTestId('rating')).toHaveText(`${after}?`);
  await expectAccessible(page);
  await page.getByRole('link', { name: /You gave up against/ }).click();
  await expect(page.getByTestId('replay')).toBeVisible();
});

test('a player is added, exported, removed and opened again', async ({ app }) => {
  const { page } = app;
  await app.go('/history');
  await page.getByRole('radio', { name: 'Record' }).check();
  await page.getByRole('button', { name: /^Playing as Player/ }).click();
  await button(page, 'Add a player').click();
  await page.getByLabel('Name', { exact: true }).fill('Bo <b>');
  await page.getByRole('radio', { name: 'Owl' }).check();
  await expectAccessible(page);
  await button(page, 'Save').click();

  const file = await app.saveTo('Bo.spareprofile');
  await button(page, 'Export Bo <b> to a file').click();
  await expect(page.getByText('Saved.').first()).toBeVisible();
  await button(page, 'Remove Bo <b>').click();
  await expect(page.getByRole('dialog')).toContainText('Their games stay in History');
  await button(page, 'Remove Bo <b>').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('button', { name: 'Bo <b> Playing now' })).toBeVisible();
  await expectAccessible(page);
  expect((await app.request('profiles.list')).profiles[1]).toMatchObject({ name: 'Bo <b>', face: 'owl' });
});
