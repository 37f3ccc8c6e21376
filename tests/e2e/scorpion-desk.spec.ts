import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fittingSize } from '../../src-renderer/games/scorpion/board/fit';
import { titleCase } from '../../src-shared/games/scorpion/headlines';
import { playStep } from '../../scripts/players/scorpion';
import { bot, expect, expectAccessible, person, playOnce, test } from './support/app';
import { tap } from './support/touch';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const tiles = (page: Page) => page.locator('[data-tile]');
const headlines = (page: Page) => page.getByRole('region', { name: 'Headlines' });

async function lay(page: Page, cards: number) {
  for (let card = 0; card < cards; card++) await playOnce(page, playStep);
}

test('headlines are punctuated, challenged, taken back and told', async ({ app }) => {
  const { page } = app;
  await app.openTable({ game: 'scorpion', occupants: [person('Ada'), person('Ben')], options: {}, seed: 1 });
  await lay(page, 2);

  await headlines(page).getByRole('heading', { level: 3 }).getByRole('button').click();
  await button(page, /: no mark$/).click();
  await expect(button(page, /: colon$/)).toBeVisible();
  // A gap is meant to be pressed again at once. Playwright's own click would wait out the input guard.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(button(page, /: comma$/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Challenge Ada').click();
  await button(page, 'Take the card back').click();
  await expect(tiles(page)).toHaveCount(1);
  await expect(page.getByRole('status').filter({ hasText: 'Ada’s turn' })).toBeVisible();

  await lay(page, 1);
  await button(page, /^Challenge/).click();
  await page.getByLabel('Your story').fill('It was <i>always</i> the goat.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Answer').click();
  await page.getByLabel('Your story').press('Enter');
  await expect(headlines(page)).toContainText('It was <i>always</i> the goat.');

  await app.resize(360, 740);
  await app.openTable({ game: 'scorpion', occupants: [person('Ada'), bot('tabloid')], options: {}, seed: 1 });
  await lay(page, 2);
  await expect(tiles(page)).toHaveCount(4);
  await button(page, /^Challenge/)
    .first()
    .click();
  await expect(page.getByRole('region', { name: 'Proof' }).locator('.story')).not.toBeEmpty();
  await expectAccessible(page);

  // A finger sees the proof first.
  await tap(page.locator('.target').first());
  await expect(button(page, 'Place it')).toBeVisible();
  await expect(tiles(page)).toHaveCount(4);
  await tap(page.locator('.target.pinned'));
  await expect(tiles(page)).toHaveCount(5);
});

test('cards are dragged, refused, nudged and reworked, while a story waits as a draft', async ({ app }) => {
  const { page } = app;
  const options = { checkerboard: 'breakable', permanence: 'breakable' };
  const id = await app.openTable({ game: 'scorpion', occupants: [person('Ada')], options, seed: 1 });
  const place = (key: string) => page.locator(`[data-place="${key}"]`);
  const answer = (index: number) => page.locator(`.answers [data-answer="${index}"]`);
  const textOf = async (index: number) =>
    titleCase((await answer(index).textContent()).trim().slice(1).trim());

  await lay(page, 1);
  const [third, fifth] = [await textOf(2), await textOf(4)];
  await answer(2).dragTo(place('1,1'));
  await expect(page.getByText('A card must share an edge')).toBeVisible();
  await answer(2).dragTo(place('0,1'));
  await expect(headlines(page)).toContainText(third);

  const openAcross = () =>
    headlines(page).getByRole('heading', { level: 3, name: third }).getByRole('button').click();
  await openAcross();
  await page.getByLabel('Your story').fill('Half a thought');
  await page.keyboard.press('Escape');

  await place('1,0').click();
  await expect(page.getByText('Two of a kind would touch')).toBeVisible();
  await button(page, 'Place it anyway').click();
  await expect(tiles(page)).toHaveCount(3);

  await app.go('/');
  await expect(page.getByTestId('table')).toBeHidden();
  await app.go(`/table/${id}`);
  await openAcross();
  await expect(page.getByLabel('Your story')).toHaveValue('Half a thought');
  await page.keyboard.press('Escape');

  const trivia = page.locator('[data-tile^=t]');
  await trivia.click();
  await answer(4).click();
  await expect(trivia).toHaveText(fifth);
  await trivia.dragTo(place('2,0'));
  await expect(trivia).toHaveAccessibleName(/row 3, column 1/);
  await trivia.click();
  await expectAccessible(page);
  await button(page, 'Remove').click();
  await expect(tiles(page)).toHaveCount(2);
});

test('every built-in card fits the smallest place of a 6×6 square at 1024×640', async ({ app }) => {
  const { page } = app;
  await app.resize(1024, 640);
  await app.openTable({ game: 'scorpion', occupants: [person('Ada')], options: { size: 6 }, seed: 1 });
  // Five cards each way leave seven rows and columns on show.
  for (const key of ['0,0', '0,1', '0,2', '0,3', '0,4', '1,4', '2,4', '3,4', '4,4']) {
    await playOnce(page, async () => {
      await page.locator('.hand button:enabled').first().click();
      await page.locator(`[data-place="${key}"]`).click();
    });
  }

  for (const kind of ['headline', 'trivia'] as const) {
    const rows = readFileSync(`resources/decks/${kind}.tsv`, 'utf8').trim().split('\n');
    const texts = rows.flatMap((row) => row.split('\t').slice(0, kind === 'headline' ? 1 : 6)).map(titleCase);
    const misfits = await page
      .locator(`[data-tile] .${kind} .words`)
      .first()
      .evaluate(
        (words, cards) =>
          cards.flatMap(({ text, size }) => {
            words.textContent = text;
            Object.assign(words.style, { fontSize: size, overflowWrap: 'normal' });
            // A fraction of a pixel too wide would break a word.
            const box = words.parentElement;
            const widthOf = (element) => parseFloat(getComputedStyle(element).width);
            const fits = widthOf(words) <= widthOf(box) && words.offsetHeight <= box.clientHeight + 1;
            return fits && parseFloat(getComputedStyle(words).fontSize) >= 9
              ? []
              : `${text} at ${getComputedStyle(words).fontSize}`;
          }),
        texts.map((text) => ({ text, size: fittingSize(text, kind) })),
      );
    expect(misfits).toEqual([]);
  }
});

test('a finished set-up is tagged, and a place that dooms a line warns but can be taken', async ({ app }) => {
  const { page } = app;
  const occupants = [person('Ada'), person('Ben')];
  const id = await app.openTable({ game: 'scorpion', occupants, options: {}, seed: 1 });
  const watch = () => app.request('table.watch', { id, viewer: 1 });
  await page.locator('[data-place="0,0"]').click();
  await page.locator('.answers button').first().click();
  await page.locator('[data-place="0,1"]').click();
  await expect(tiles(page)).toHaveCount(2);
  const action = { type: 'place', card: 'h1', place: { row: 0, column: 2 }, finishes: 't0' };
  await app.request('table.act', { id, seat: 1, promptId: (await watch()).prompt.id, action });
  await expect(headlines(page)).toContainText('Ben finished what Ada set up.');

  // Careless play soon offers a place that the editor dislikes.
  async function nextDoom() {
    const viewer = Number(await page.locator('.seat-badge.due').getAttribute('data-seat'));
    const { doomed } = await app.request('table.advise', { id, viewer, question: { topic: 'doom' } });
    if (doomed.length > 0) return doomed[0];
    await lay(page, 1);
    return nextDoom();
  }
  const { card, answer, place, direction } = await nextDoom();
  await page.locator(`.hand [data-card="${card}"][data-answer="${answer}"]`).click();
  const target = page.locator(`[data-place="${place.row},${place.column}"]`);
  await expect(target).toHaveText('?');
  await target.hover();
  await expect(page.locator('.proof .warning')).toContainText(direction === 'across' ? 'row' : 'column');
  await expectAccessible(page);
  await target.click();
  await expect(page.locator(`[data-tile="${card}"]`)).toBeVisible();
});
