// How a turn looks at a glance, to someone who counts what is on the table and does not look ahead.
import { rulesFor } from '@shared/games/generals/sides';
import type { Random } from '@shared/random';
import { standing } from './baselines';
import { Board } from './engine/board';
import { NONE } from './engine/cards';
import { takeOf, type Move } from './engine/moves';

const LOVE_OF_RANK = 6;

const after = new Board(rulesFor(2));

/** Roughly a standard normal. */
export const noise = (random: Random): number => 2 * (random.next() + random.next() + random.next() - 1.5);

/** In points of `standing`, with a liking for high cards. */
export function appealOf(board: Board, move: Move): number {
  const take = takeOf(move);
  const fromCamp = take !== NONE && take !== board.paratrooper(board.mover);
  return standing(after.copy(board).play(move), board.side) + (fromCamp ? LOVE_OF_RANK * (take & 15) : 0);
}
