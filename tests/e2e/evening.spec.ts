import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as theory from '../../scripts/players/theory';
import { expect, expectAccessible } from './support/app';
import { invite, playTogether, startGame, test } from './support/phones';
import { faultsOn, openTelevision } from './support/television';

const JOKE = '<img src=x onerror=alert(1)>';

test('a host takes the suggested length, and a guest saves the evening after the party has ended', async ({
  app,
  phones,
}, info) => {
  const { page } = app;
  const ann = await phones.join(await invite(page, 'Crazy Theory'), '<i>Ann');
  await page.getByRole('button', { name: 'Fill with bots' }).click();
  const length = page.getByTestId('length');
  await expect(length).toContainText(/About \d+ minutes/);
  await page.getByRole('button', { name: 'Options' }).click();
  const options = page.getByRole('dialog');
  await options.getByLabel('Writing timer').selectOption('900');
  await options.getByRole('button', { name: /^Try 1 round, 15 minutes to write/ }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(length).toContainText('A good length for 6.');
  await startGame(page, { fill: false });

  await playTogether([ann], async (phone) => {
    if ((await theory.askedOf(phone)) !== 'write') return theory.playStep(phone);
    await expect(phone.getByRole('timer', { name: 'Time left to write' })).toHaveText(/1\d:\d\d/);
    await theory.listField(phone).fill((await theory.listThrough(phone, [JOKE])).join('\n'));
    await theory.button(phone, 'Hand in').tap();
    await expect(theory.listField(phone)).toBeHidden();
  });
  for (const screen of [page, ann.page]) await expect(screen.locator('[data-kind=link]')).toContainText(JOKE);
  await expect(ann.page.getByRole('button', { name: 'The evening' })).toBeVisible();
  await expectAccessible(page);

  const television = await openTelevision(app);
  await expect(television.getByTestId('table')).toBeVisible();
  await page.getByRole('button', { name: /^Party/ }).click();
  await page.getByRole('button', { name: 'End the party' }).click();
  await page.getByLabel('End the party?').getByRole('button', { name: 'End the party' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(television.locator('[data-page=farewell]')).toContainText('<i>Ann');
  expect(await faultsOn(television)).toEqual([]);

  const download = ann.page.waitForEvent('download');
  await ann.page.getByRole('button', { name: 'Save the evening' }).click();
  const file = info.outputPath((await download).suggestedFilename());
  await (await download).saveAs(file);
  await expectAccessible(ann.page);
  expect(readFileSync(file, 'utf8')).not.toMatch(/<(img|script|i)\b/);
  await ann.page.goto(pathToFileURL(file).href);
  await expect(ann.page.locator('[data-kind=link]')).toContainText(JOKE);
  await expect(ann.page.locator('[aria-current=true]')).toContainText('<i>Ann');

  await app.request('party.invite');
  await expect(television.getByTestId('lobby')).toBeVisible();
  await app.request('party.end');
  await expect(television.getByText('The table will appear here')).toBeVisible();
});
