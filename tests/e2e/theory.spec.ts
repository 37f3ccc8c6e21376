import type { Page } from '@playwright/test';
import {
  askedOf,
  button,
  imposedWords,
  listField,
  listThrough,
  playStep,
} from '../../scripts/players/theory';
import { expect, expectAccessible, nextDuty, test } from './support/app';
import { expectWholePicture } from './support/pictures';
import { SOLO } from './support/theory';

const RESULT = /It was the (Illuminati|Reptilians) all along/;

test('a whole game by mouse, with every phase accessible', async ({ app }) => {
  const { page } = app;
  await app.openTable(SOLO);
  const seen = new Set<string>();
  while ((await nextDuty(page)) !== 'over') {
    const asked = await askedOf(page);
    if (!seen.has(asked)) await expectAccessible(page);
    seen.add(asked);
    await playStep(page);
  }
  expect([...seen]).toEqual(['write', 'read', 'vote', 'continue', 'arrange', 'split', 'reveal']);
  await expect(page.getByRole('heading', { name: RESULT })).toBeVisible();
  await expect(page.getByRole('region', { name: 'The final count' }).getByRole('listitem')).toHaveCount(4);
  await expectAccessible(page);
});

const KEYS: Record<string, string[]> = {
  arrange: ['ArrowRight', 'Tab', 'ArrowRight', 'Enter'],
  write: ['Control+Enter'],
  read: ['Enter'],
  vote: ['ArrowDown', 'Enter'],
  continue: ['Enter'],
  split: ['ArrowLeft', 'Enter'],
  reveal: ['Space'],
};

async function playByKeys(page: Page) {
  const asked = await askedOf(page);
  await expect(page.locator('.theory [data-first]')).toBeFocused();
  if (asked === 'write') await page.keyboard.insertText((await listThrough(page, [])).join('\n'));
  for (const key of KEYS[asked]) await page.keyboard.press(key);
}

const BY_KEYS = Object.fromEntries(Object.keys(KEYS).map((asked) => [asked, playByKeys]));

test('a whole game by keyboard alone, whose result nothing gives away before the card turns', async ({
  app,
}) => {
  const { page } = app;
  await app.openTable(SOLO);
  while ((await nextDuty(page)) === 'move' && (await askedOf(page)) !== 'reveal')
    await playStep(page, undefined, BY_KEYS);

  await app.settings({ pace: 'normal' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await playByKeys(page);
  await expect(page.locator('.theory')).toHaveAttribute('data-phase', 'over');
  await expect(page.getByTestId('announcer')).not.toContainText('Immense Architect');
  await expect(page.locator('.seat-badge .mark')).toHaveCount(0);
  await page.clock.resume();
  await expect(page.getByTestId('announcer')).toContainText('Immense Architect');
  await expect(page.getByRole('heading', { name: RESULT })).toBeVisible();
});

test('the editor says what is missing, nudges, keeps its draft and shows markup as text', async ({ app }) => {
  const id = await app.openTable(SOLO);
  let { page } = app;
  const { keywords, accomplices, culprits } = await imposedWords(page);
  const markup = '<img src=x onerror=alert(1)>';

  await button(page, `Add ${keywords[1]}`).click();
  await page.keyboard.insertText(markup);
  await expect(page.locator('.verdict')).toContainText(`Pass through “${accomplices[0]}”`);
  await button(page, 'Nudge (3)').click();
  await expect(button(page, 'Nudge (2)')).toBeVisible();
  const offered = page.locator('.verdict').getByRole('button');
  const word = await offered.textContent();
  await page.reload();
  await expect(offered).toHaveText(word);
  await button(page, 'Hand in').click();
  await expect(page.getByRole('alert')).toContainText(`Pass through “${accomplices[0]}”`);
  await expect(listField(page)).toBeFocused();

  await app.restart();
  page = app.page;
  await app.go(`/table/${id}`);
  await expect(listField(page)).toHaveValue(`${keywords[1]}\n${markup}`);

  const words = [keywords[1], markup, ...accomplices, culprits[1]];
  await listField(page).fill(words.slice(0, -1).join('\n'));
  await expect(page.locator('.verdict')).toContainText(`End on “${culprits[0]}” or “${culprits[1]}”.`);
  await listField(page).fill(
    words
      .slice(1)
      .map((word, index) => `- ${words[index]} → ${word}`)
      .join('\n'),
  );
  await expect(page.locator('.verdict')).toContainText('It all adds up');
  await button(page, 'Hand in').click();
  await expect(page.locator('.prompter bdi')).toHaveText(words.slice(0, 2));
  await button(page, 'Show the rest').click();
  await expect(page.locator('.note .words')).toHaveText(words);
  await expect(page.locator('.theory img')).toHaveCount(0);

  await button(page, 'I rest my case').click();
  await page
    .getByRole('radio', { name: /Vote for/ })
    .first()
    .check();
  await page.getByRole('textbox', { name: 'Say why' }).fill('<b>So true</b>');
  await button(page, /^Give it to/).click();
  await expect(page.locator('.praise').getByText('<b>So true</b>')).toBeVisible();

  await button(page, 'The round’s board').click();
  await expectAccessible(page);
  expect(
    await expectWholePicture(app, 'Save as a picture', '.poster', 'h3, h4, h4 .token, .words'),
  ).toBeGreaterThan(9);
});
