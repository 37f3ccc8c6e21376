import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expect, expectAccessible, test, type App } from './support/app';

const own = (kind: string, texts: string[]) =>
  texts.map((text, index) => ({ id: `${kind}${String(index).padStart(6, '0')}`, kind, cells: [text] }));
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Joke ${index}`);
const saved = (page: Page) => expect(page.getByTestId('deck-status')).toHaveText('Saved');
const cardAt = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function openDeck(app: App, cards: object[]) {
  const { id } = (await app.request('decks.create', { name: 'Ours', cards })) as { id: string };
  await app.go(`/decks/${id}`);
  await saved(app.page);
  return id;
}

async function storedCells(app: App, id: string) {
  const { deck } = (await app.request('decks.open', { id })) as { deck: { cards: { cells: string[] }[] } };
  return deck.cards.map(({ cells }) => cells.filter(Boolean));
}

test('a deck is written by keyboard, and a half-typed card outlives a crash', async ({ app }) => {
  await app.page.getByRole('button', { name: 'Decks' }).click();
  await app.page.getByRole('button', { name: 'Write your first deck' }).click();
  await app.page.getByLabel('Deck name').fill('Family <b>');
  await app.page.getByRole('tab', { name: 'Conspiracies' }).click();
  await cardAt(app.page, 'New card').getByLabel('Title').click();
  await app.page.keyboard.type('Who ate it?\nCake\n\nHalf typ');
  await saved(app.page);

  await app.restart();
  const { page } = app;
  await app.go('/decks');
  await page.getByRole('link', { name: 'Family <b>' }).click();
  await expect(cardAt(page, 'Card 1').getByLabel('Keyword 1')).toHaveValue('Cake');
  await expect(cardAt(page, 'Card 2').getByLabel('Title')).toHaveValue('Half typ');
  await expect(cardAt(page, 'Card 2')).toContainText('needs a keyword');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Remove Card 1' }).click();
  await expect(cardAt(page, 'Card 2')).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(cardAt(page, 'Card 1').getByLabel('Title')).toHaveValue('Who ate it?');
  await page.getByRole('button', { name: 'Delete deck' }).click();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(page.getByRole('button', { name: 'Write your first deck' })).toBeVisible();
});

test('typing that the disk refuses is kept, and saved once it can be', async ({ app }) => {
  const id = await openDeck(app, []);
  const locks = join(app.home, 'decks', 'locks');
  rmSync(locks, { recursive: true });
  writeFileSync(locks, '');
  await cardAt(app.page, 'New card').getByLabel('Headline').fill('Survives');
  await expect(app.page.getByRole('alert').filter({ hasText: 'Not saved yet' })).toBeVisible();

  rmSync(locks);
  mkdirSync(locks);
  await app.page.reload();
  await expect(cardAt(app.page, 'Card 1').getByLabel('Headline')).toHaveValue('Survives');
  await expect.poll(() => storedCells(app, id)).toEqual([['Survives']]);
});

test('cards come by file, drop and paste, after a preview, and leave as CSV, workbook and PDF', async ({
  app,
}) => {
  const { page } = app;
  const id = await openDeck(app, own('headline', ['Cat']));
  await page.getByRole('button', { name: 'Import' }).click();
  const buffer = Buffer.from('Headline\r\nCafé\r\ncat\r\ntwo\tcells\r\n=1+1', 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'ours.csv', mimeType: 'text/csv', buffer });
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Line 4 is left out');
  await expect(preview).toContainText('1 duplicate');
  expect(await storedCells(app, id)).toHaveLength(1);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add 2 cards' }).click();
  await expect(preview).toBeHidden();

  for (const way of ['drop', 'paste']) {
    await page.evaluate((type) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File(['<img src=x>'], 'one.txt'));
      else data.setData('text/plain', '007\nParis, Texas');
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(
        type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init),
      );
    }, way);
    await expect(preview).toContainText(way === 'drop' ? '<img src=x>' : 'Paris, Texas');
    await page.getByRole('button', { name: /^Add \d card/ }).click();
    await expect(preview).toBeHidden();
  }

  const csv = await app.saveTo('ours.csv');
  await page.getByRole('button', { name: 'Export or print' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^CSV/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const rows = readFileSync(csv, 'utf8').trim().split('\r\n');
  expect(rows.slice(1).sort()).toEqual([
    `"'=1+1"`,
    '"007"',
    '"<img src=x>"',
    '"Café"',
    '"Cat"',
    '"Paris, Texas"',
  ]);

  const xlsx = await app.saveTo('ours.xlsx');
  await page.getByRole('button', { name: 'Export or print' }).click();
  await page.getByRole('button', { name: /^Workbook/ }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(strFromU8(unzipSync(readFileSync(xlsx))['xl/sharedStrings.xml'])).toContain('Paris, Texas');

  const pdf = await app.saveTo('ours.pdf');
  await page.getByRole('button', { name: 'Export or print' }).click();
  await page.getByRole('button', { name: /^Card sheets/ }).click();
  await expect.poll(() => existsSync(pdf)).toBe(true);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(readFileSync(pdf, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('a file from another game is shown as a grid, whose columns, lists and encoding can be named', async ({
  app,
}) => {
  const { page } = app;
  const id = await openDeck(app, own('headline', ['Cat']));
  const choose = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  const preview = page.getByRole('region', { name: 'Preview' });
  await page.getByRole('button', { name: 'Import' }).click();
  await page.getByLabel('Kind of card').last().selectOption('Conspiracy');

  await choose(
    'packs.json',
    Buffer.from('{"easy":[["Why?","Sock"],["How?","Hat"]],"hard":[["Who?","Key"]]}'),
  );
  await preview.getByLabel('hard').check();
  await expect(preview).toContainText('3 cards');

  await choose(
    'taboo.csv',
    Buffer.from('id,target,taboo1,taboo2\r1,Kettle,Caf\x8e,Boil\r2,Shed,Saw,Wood', 'latin1'),
  );
  await expect(preview.getByLabel('Column 1')).toHaveValue('out');
  await page.getByLabel('Encoding').selectOption('Old Mac');
  await expect(preview).toContainText('Café');
  await preview.getByLabel('Column 4').selectOption('Leave out');
  await expect(preview.locator('[data-card-kind]')).not.toContainText('Boil');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add 2 cards' }).click();
  await expect.poll(() => storedCells(app, id)).toContainEqual(['Kettle', 'Café']);
});

test('a typed list, the tab and Undo outlast a reload, and a double click acts once', async ({ app }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const list = page.getByLabel('Or paste a list');
  await app.go('/decks');
  await button('Import').click();
  await list.fill('Ants\nBees\nCats');
  await page.getByLabel('Kind of card').selectOption('Culprit');
  await page.keyboard.press('Escape');
  await button('Keep it').click();
  await page.reload();
  await expect(list).toHaveValue('Ants\nBees\nCats');
  await button('Add 3 cards').dblclick();

  await button('Remove Card 3').dblclick();
  await saved(page);
  await page.getByRole('tab', { name: 'Trivia' }).click();
  await page.reload();
  await expect(page.getByRole('tab', { selected: true })).toContainText('Trivia');
  await page.getByRole('tab', { name: 'Culprits' }).click();
  await expect(page.getByText('1 card removed.')).toBeVisible();
  await button('Undo').click();
  await expect(cardAt(page, 'Card 3').getByLabel('Culprit')).toHaveValue('Cats');

  await app.go('/decks');
  await button('New deck').dblclick();
  await expect(cardAt(page, 'New card')).toBeVisible();
  expect(await app.request('decks.list')).toHaveLength(2);
});

test('a deck that is gone, or cannot be listed, offers a way on', async ({ app }) => {
  const { page } = app;
  const id = await openDeck(app, []);
  await app.request('decks.delete', { id });
  await cardAt(page, 'New card').getByLabel('Headline').fill('Rescued');
  await expect(page.getByRole('alert')).toContainText('no longer here');
  await page.reload();
  await page.getByRole('button', { name: 'Save as a new deck' }).click();
  await saved(page);
  expect(await app.request('decks.list')).toMatchObject([{ samples: [{ text: 'Rescued' }] }]);

  const folder = join(app.home, 'decks');
  renameSync(folder, `${folder}-aside`);
  writeFileSync(folder, '');
  await app.go(`/decks/${id}`);
  await page.getByRole('button', { name: 'Show my decks' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be listed');
  await expect(page.getByRole('button', { name: 'Write your first deck' })).toBeHidden();
  rmSync(folder);
  renameSync(`${folder}-aside`, folder);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('link', { name: 'Untitled deck' })).toBeVisible();
});

test('a deck of 12,000 cards is paged, searched and edited', async ({ app }) => {
  const { page } = app;
  const id = await openDeck(app, own('culprit', numbered(12_000)));
  expect(await page.getByRole('group').count()).toBeLessThan(60);
  await page.getByLabel('Search these cards').fill('joke 7777');
  await cardAt(page, 'Card 7778').getByLabel('Culprit').fill('');
  await page.keyboard.type('Mended');
  await saved(page);
  expect((await storedCells(app, id))[7777]).toEqual(['Mended']);
});

test('the set-up screen reports on the chosen decks before play', async ({ app }) => {
  const { page } = app;
  const id = await openDeck(app, own('headline', [...numbered(3), 'joke 0']));
  await app.go('/setup/generals');
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Decks' })).toBeHidden();
  await app.go('/');
  await expect(page.getByRole('heading', { name: 'Spare Seat' })).toBeVisible();
  await app.go('/setup/scorpion');
  const picker = page.getByRole('group', { name: 'Decks' });
  await picker.getByLabel('Ours').check();
  await picker.getByLabel('Built-in cards').uncheck();
  await expect(picker.getByRole('alert')).toContainText('the chosen decks have 3');
  await expect(picker).toContainText('no trivia cards');
  await expect(picker).toContainText('1 duplicate headline card');
  await expectAccessible(page);

  await picker.getByRole('button', { name: 'Your decks' }).click();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(picker.getByLabel('Ours')).toBeChecked();

  await picker.getByRole('button', { name: 'Mix in' }).click();
  await expect(picker.getByRole('alert')).toBeHidden();
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByTestId('table')).toBeVisible();

  await app.request('decks.delete', { id });
  await app.go('/setup/scorpion');
  await expect(picker).toContainText('can no longer be found');
});
