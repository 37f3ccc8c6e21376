import { expect, test } from '../e2e/support/app';
import { snapEveryFormat } from './camera';

const CARDS = {
  headline: [
    'Oversleeps',
    'Reheats',
    'Banned From',
    'Soggy',
    'Replies To All',
    'Microwaves',
    'soggy',
    'Haunts',
    'Borrows',
    'Overdue',
    'Mutes',
  ],
  trivia: [
    'Gran’s trifle|The 7:42 to Leeds|Uncle Zoltán',
    'The spare key|Tupperware|1984|Paris, Texas|A wet tent|Karaoke',
    'The shed',
    'Bin day|東京',
    'The group chat|Decaf',
  ],
  conspiracy: [
    'Who keeps moving the good scissors?|Scissors|Drawer',
    'The printer jams only on Fridays|Printer|Friday|Paper',
    'Nobody has ever seen the bottom of the freezer|Freezer|Peas',
    'Where do the teaspoons go?',
  ],
  accomplice: ['The office printer|A damp sandwich', 'Aunt Bea|The car park', 'A lanyard'],
  culprit: ['Next door’s cat', 'Accounts', 'The parish council', 'Dad'],
};
const cards = Object.entries(CARDS)
  .flatMap(([kind, texts]) => texts.map((text) => ({ kind, cells: text.split('|') })))
  .map((card, index) => ({ ...card, id: String(100 + index) }));

test('own decks', async ({ app }) => {
  const { page } = app;
  await app.go('/decks');
  await expect(page.getByRole('button', { name: 'Write your first deck' })).toBeVisible();
  await snapEveryFormat(app, 'decks-empty');

  await app.request('decks.create', { name: 'The office', cards: cards.slice(16) });
  const { id } = (await app.request('decks.create', { name: 'Family Christmas', cards })) as { id: string };
  await app.go(`/decks/${id}`);
  for (const kind of ['Headlines', 'Trivia', 'Conspiracies']) {
    await page.getByRole('tab', { name: kind }).click();
    await snapEveryFormat(app, `decks-${kind.toLowerCase()}`);
  }

  await page.getByRole('button', { name: 'Import' }).click();
  const pasted = [
    'Title;Keyword 1;Keyword 2',
    'Why is the kettle always empty?;Kettle;Tea',
    'Who feeds the fox?;Fox',
    'The lift skips a floor',
    'Who keeps moving the good scissors?;Drawer;Scissors',
  ];
  await page.getByLabel('Or paste a list').fill(pasted.join('\n'));
  await expect(page.getByRole('button', { name: 'Add 2 cards' })).toBeEnabled();
  await snapEveryFormat(app, 'decks-import');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Discard' }).click();
  await page.getByRole('button', { name: 'Export or print' }).click();
  await snapEveryFormat(app, 'decks-export');

  await app.go('/decks');
  await expect(page.getByRole('link', { name: 'The office' })).toBeVisible();
  await snapEveryFormat(app, 'decks-shelf');

  await app.go('/setup/theory');
  await page.getByLabel('Family Christmas').check();
  await page.getByLabel('Built-in cards').uncheck();
  await page.getByRole('button', { name: 'Mix in' }).scrollIntoViewIfNeeded();
  await snapEveryFormat(app, 'decks-picker');
});
