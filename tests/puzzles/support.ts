import { solvingTurns } from '@main/bots/generals/proof/setting';
import { viewAfter, viewOfPosition } from '@shared/games/generals/line';
import { legalTurns, sameTurn } from '@shared/games/generals/turns';

export const rightTurn = (puzzle) => solvingTurns(puzzle, puzzle.goal)[0];

export function wrongTurns(puzzle) {
  const solutions = solvingTurns(puzzle, puzzle.goal);
  return legalTurns(puzzle.position, puzzle.paratrooper)
    .map(({ turn }) => turn)
    .filter((turn) => !solutions.some((solution) => sameTurn(solution, turn)));
}

export const endOf = (puzzle, line) =>
  line.reduce(viewAfter, viewOfPosition(puzzle.position, puzzle.paratrooper));

/** What a win in two asks once its line has been played. */
export const secondHalf = (puzzle, line) => ({ ...endOf(puzzle, line), goal: 'win-now' });
