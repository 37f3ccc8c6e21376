import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge } from '@main/bots/generals/proof/judge';
import { puzzlesOf } from '@main/puzzles/collection';
import { rightTurn, secondHalf, wrongTurns } from '../puzzles/support';
import { App, expect, expectAccessible, settled, test } from './support/app';
import { makeTurn } from './support/puzzles';

/** Which puzzle comes first depends on the profile's id, so the test sets one out itself. */
async function setOut(app: App, puzzle) {
  const { current } = await app.request('profiles.list');
  const open = { id: puzzle.id, theme: puzzle.goal, turns: [], hinted: false, result: null };
  const data = { attempts: [], open, own: [], scanned: [] };
  writeFileSync(join(app.home, 'profiles', current, 'puzzles.json'), JSON.stringify({ version: 1, data }));
  await app.go(`/puzzles?theme=${puzzle.goal}`);
  const board = app.page.getByTestId('puzzle');
  await expect(board).toHaveAttribute('data-puzzle', puzzle.id);
  return board;
}

test('a miss is refuted and outlasts a reload, and the win in two is then played out by keyboard', async ({
  app,
}) => {
  const { page } = app;
  const firstHalf = (it) =>
    (judge({ puzzle: it, turns: [rightTurn(it)] }) as ReturnType<typeof JSON.parse>).value;
  const puzzle = puzzlesOf({ goal: 'win-in-two' }).find((it) => firstHalf(it).result === 'onward');
  const board = await setOut(app, puzzle);
  const rating = page.getByTestId('puzzle-rating');
  await expect(page.getByRole('heading', { name: 'Win in two' })).toBeVisible();
  await expect(rating).toHaveText('1000?');
  await expectAccessible(page);

  await makeTurn(page, wrongTurns(puzzle)[0]);
  await expect(board).toHaveAttribute('data-state', 'wrong');
  await expect(page.getByRole('region', { name: 'The line, played out' })).toContainText(/win|the game/);
  await expect(rating).toContainText('−');
  await expectAccessible(page);
  const afterMiss = await rating.textContent();

  await page.reload();
  await expect(board).toHaveAttribute('data-puzzle', puzzle.id);
  await makeTurn(page, rightTurn(puzzle), 'keys');
  await expect(page.getByRole('heading', { name: 'Now finish it' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Now finish it' })).toBeVisible();
  await makeTurn(page, rightTurn(secondHalf(puzzle, firstHalf(puzzle).line)), 'keys');
  await expect(board).toHaveAttribute('data-state', 'solved');
  await expect(board).toContainText(`This puzzle is rated ${puzzle.rating}.`);
  await expect(rating).toHaveText(afterMiss);
  await expectAccessible(page);

  await settled(page);
  await page.keyboard.press('n');
  await expect(board).not.toHaveAttribute('data-puzzle', puzzle.id);
});

test('a puzzle is solved by touch, and another theme’s solution is stepped through', async ({ app }) => {
  const { page } = app;
  const [puzzle] = puzzlesOf({ goal: 'survive' });
  const board = await setOut(app, puzzle);
  await makeTurn(page, rightTurn(puzzle), 'finger');
  await expect(page.getByTestId('puzzle-rating')).toContainText('+');

  await page.getByRole('button', { name: 'Survive' }).click();
  await expect(page.getByRole('button', { name: /^Survive.*1 of \d+ solved/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Win now/ }).click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(board.getByText(/^(Take|Give them) the .* of|^Think about/)).toBeVisible();
  await page.getByRole('button', { name: 'See the solution' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(board).toContainText('You lead three suits, and win.');
  await expect(page.getByTestId('puzzle-rating')).toContainText('−');
});
