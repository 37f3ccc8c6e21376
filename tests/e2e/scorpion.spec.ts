import { readFileSync, existsSync } from 'node:fs';
import { playStep } from '../../scripts/players/scorpion';
import { bot, expect, expectAccessible, person, playOnce, playToTheEnd, test } from './support/app';
import { expectWholePicture } from './support/pictures';

const MARKUP = '<img src=x onerror=alert(1)> & <b>bold</b>';

const saved = async (path: string) => {
  await expect
    .poll(() => existsSync(path) && readFileSync(path).length, { timeout: 30_000 })
    .toBeGreaterThan(0);
  return readFileSync(path);
};

test('a whole game by mouse ends in a front page that can be kept', async ({ app }) => {
  const { page } = app;
  await app.quickPlay('scorpion');
  await playOnce(page, playStep);
  await playOnce(page, playStep);
  await expect(page.getByRole('img', { name: /The editor gives it \d of 5/ }).first()).toBeVisible();
  await expectAccessible(page);
  await playToTheEnd(page, playStep);

  const paper = page.getByTestId('front-page');
  await expect(paper.locator('.story')).toHaveCount(10);
  await expect(paper.locator('.stamp')).toContainText(/Team score\s*\d+/);

  const lead = await paper.locator('.lead h3').textContent();
  const table = page.url();
  await app.go('/history');
  await page.getByText('Scrapbook').click();
  await expect(page.locator('.keepsake .lead')).toHaveText(lead);
  await app.go(new URL(table).hash);
  await expect(paper.locator('.story')).toHaveCount(10);

  // The first player lays the last card, so two of the headlines are theirs.
  const story = page.getByLabel('Your story');
  for (const headline of await paper.getByRole('button').all()) {
    await headline.click();
    await expect(page.getByRole('dialog')).toBeVisible();
    if (await story.isVisible()) break;
    await page.getByRole('button', { name: 'Done' }).click();
  }
  await story.fill(MARKUP);
  await page.getByRole('button', { name: 'File the story' }).click();
  await expect(paper.locator('.lead .story')).toHaveText(MARKUP);
  await expect(paper.locator('.lead .story')).toBeInViewport();
  await expect(paper.locator('img')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Copy as text' }).click();
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain(MARKUP);

  expect(await expectWholePicture(app, 'Save as PNG', '.plate .sheet', '.piece h3, .story')).toBe(20);

  const print = await app.saveTo('paper.pdf');
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  expect((await saved(print)).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('a whole game by keyboard alone', async ({ app }) => {
  const { page } = app;
  await app.openTable({ game: 'scorpion', occupants: [person('Ada'), bot('random')], options: {}, seed: 2 });
  const hand = page.getByRole('region', { name: 'Your cards' });
  const target = page.locator('.target:focus');

  await expect(hand).toBeVisible();
  await page.keyboard.press('h');
  await expect(target).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-tile]')).toHaveCount(1);

  await playToTheEnd(page, async () => {
    await expect(hand.locator('button:focus')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(target).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  });
  await expect(page.getByTestId('front-page').locator('.piece')).toHaveCount(10);
});
