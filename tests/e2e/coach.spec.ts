import { puzzleBySeed } from '@main/puzzles/collection';
import { range } from '@shared/lists';
import { rightTurn } from '../puzzles/support';
import { makeTurn } from './support/puzzles';
import { playStep } from '../../scripts/players/generals';
import { bot, expect, expectAccessible, nextDuty, person, playOnce, test } from './support/app';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const lineBar = (page) => page.getByRole('region', { name: 'The line, played out' });
const laid = (page) => page.locator('[data-side] [data-card]');
const campCard = (page, card) => page.locator(`.boot-camp [data-card="${card}"]`);

test('a hint is played out on the board, with its guesses marked, and leaves the game as it was', async ({
  app,
}) => {
  const { page } = app;
  const occupants = [person(), bot('greedy')];
  await app.openTable({ game: 'generals', occupants, options: { starter: 0 }, seed: 3 });
  await playOnce(page, playStep);
  await nextDuty(page);
  await button(page, 'Hint').click();
  await button(page, 'Show me').click();
  await expect(lineBar(page)).toContainText('1 of 3');
  await button(page, 'Next').click();
  await expect(lineBar(page).getByRole('heading')).toContainText(/2 of 3\s+They take/);
  await button(page, 'Next').click();
  await expect(page.getByRole('img', { name: /only supposed$/ }).first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Done').click();
  await expect(laid(page)).toHaveCount(0);
  await expect(page.locator('.supposed')).toHaveCount(0);
  await button(page, 'Play it').click();
  await expect(page.getByRole('region', { name: 'Fronts' })).toContainText('Turn 3');
});

test('a game is reviewed from History, and its better line shown', async ({ app }) => {
  const { page } = app;
  await app.openTable({ game: 'generals', occupants: [bot('random'), bot('two-ply')], seed: 1 });
  await expect(page.getByTestId('game-over')).toBeVisible();
  await app.go('/history');
  await button(page, 'Review').click();
  const review = page.getByRole('complementary', { name: 'Review' });
  await expect(review).toHaveAttribute('data-studied', 'true', { timeout: 120_000 });
  await review
    .getByRole('button', { name: /Your error/ })
    .first()
    .click();
  const before = await laid(page).count();
  await button(page, 'Show the better line').click();
  await expect(lineBar(page)).toContainText(/1 of \d\s+You /);
  await expectAccessible(page);
  await button(page, 'Leave the line').click();
  await expect(laid(page)).toHaveCount(before);
  await button(page, 'Close the review').click();
  await expect(page.getByRole('heading', { name: 'History' })).toBeVisible();
});

test('a lesson is tried, watched, and finished with a puzzle', async ({ app }) => {
  const { page } = app;
  for (const lesson of ['fourth-soldier', 'fourth-soldier']) await app.request('lessons.solved', { lesson });
  await app.go('/lessons');
  await expect(page.getByText('0 of 8 finished')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /The fourth soldier/ }).click();

  await campCard(page, '2H').click();
  await campCard(page, '3C').click();
  await expect(lineBar(page)).toContainText('it is not the tactic');
  await button(page, 'Done').click();
  await button(page, 'Watch the tactic').click();
  await expect(lineBar(page)).toContainText('Their hearts fall from 18 to 10');
  await expect(page.getByRole('img', { name: '3 of 3 fronts' })).toBeVisible();
  await expectAccessible(page);

  // The lesson would pick a puzzle by chance, so the test settles on one that takes a single turn.
  const puzzleOf = (seed) => puzzleBySeed(seed, { theme: 'fourth-soldier', easy: true });
  const seed = range(200).find((each) => each > 0 && puzzleOf(each).goal === 'win-now');
  await page.evaluate((json) => sessionStorage.setItem('kept:theme-puzzle', json), String(seed));
  await button(page, 'Now solve some').click();
  await expect(page.getByTestId('puzzle')).toHaveAttribute('data-puzzle', puzzleOf(seed).id);
  await makeTurn(page, rightTurn(puzzleOf(seed)));
  await expect(page.getByText('Lesson finished')).toBeVisible();
  await button(page, 'Next lesson').click();
  await expect(page.getByRole('heading', { name: 'Lesson 3: The demotion' })).toBeVisible();
  await app.go('/lessons');
  await expect(page.getByText('1 of 8 finished')).toBeVisible();
});
