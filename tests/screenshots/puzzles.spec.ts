import { expect, test } from '../e2e/support/app';
import { makeTurn } from '../e2e/support/puzzles';
import { rightTurn, wrongTurns } from '../puzzles/support';
import { snapEveryFormat } from './camera';

test('a puzzle, missed and then solved', async ({ app }) => {
  const { page } = app;
  const board = page.getByTestId('puzzle');
  const { puzzle } = await app.request('puzzles.current', { theme: 'survive' });
  await app.go('/puzzles?theme=survive');
  await page.getByRole('button', { name: 'Hint' }).click();
  await snapEveryFormat(app, 'puzzle');

  await makeTurn(page, wrongTurns(puzzle)[0]);
  await expect(board).toHaveAttribute('data-state', 'wrong');
  await snapEveryFormat(app, 'puzzle-wrong');

  await page.getByRole('button', { name: 'Try again' }).click();
  await makeTurn(page, rightTurn(puzzle));
  await expect(board).toHaveAttribute('data-state', 'solved');
  await snapEveryFormat(app, 'puzzle-solved');

  await page.getByRole('button', { name: 'Survive' }).click();
  await snapEveryFormat(app, 'puzzle-themes');
});
