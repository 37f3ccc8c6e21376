// The yardsticks that the levels are measured against. Changing them changes every published figure.
import { rulesFor } from '@shared/games/generals/sides';
import type { Random } from '@shared/random';
import { Board } from './engine/board';
import { GENERALS, NOBODY, NONE, SIZE, SOLDIERS } from './engine/cards';
import { MoveList, type Move } from './engine/moves';

const WIN = 1e6;
const WORTH = { lead: 100, general: 30, soldier: 2, paratrooper: 25 };

/** What a side has on the table, by rule of thumb. */
function material(board: Board, side: number): number {
  let total = WORTH.lead * board.frontsLed(side);
  for (let suit = 0; suit < 4; suit++) {
    const force = board.force(side, suit);
    total += (force & GENERALS ? WORTH.general : 0) + WORTH.soldier * SIZE[force & SOLDIERS]!;
  }
  for (let seat = side; seat < board.rules.seatCount; seat += board.rules.sideCount)
    if (board.paratrooper(seat) !== NONE) total += WORTH.paratrooper;
  return total;
}

/** A side's material less that of its strongest rival. */
export function standing(board: Board, side: number): number {
  if (board.winner !== NOBODY) return board.winner === side ? WIN : -WIN;
  let rival = 0;
  for (let other = 0; other < board.rules.sideCount; other++)
    if (other !== side) rival = Math.max(rival, material(board, other));
  return material(board, side) - rival;
}

const turns = new MoveList('all');
const replies = new MoveList('all');
const after = new Board(rulesFor(2));
const afterReply = new Board(rulesFor(2));

/** The turn with the highest score; chance breaks ties. */
function bestBy(board: Board, random: Random, score: (after: Board, top: number) => number): Move {
  const moves = turns.fill(board).toArray();
  let top = -Infinity;
  const scores = moves.map((move) => {
    const points = score(after.copy(board).play(move), top);
    top = Math.max(top, points);
    return points;
  });
  return random.pick(moves.filter((_, index) => scores[index] === top));
}

/**
 * The worst that the next player can do to `side` with the Boot Camp that the turn leaves. Once that is below
 * `top`, the turn is out, and the other replies need no look.
 */
function afterBestReply(board: Board, side: number, top: number): number {
  // Twice the score, since a result now counts for more than the same result a turn later.
  if (board.winner !== NOBODY) return 2 * standing(board, side);
  const { moves, length } = replies.fill(board);
  let worst = Infinity;
  for (let index = 0; index < length && worst >= top; index++)
    worst = Math.min(worst, standing(afterReply.copy(board).play(moves[index]!), side));
  return worst;
}

export const randomMove = (board: Board, random: Random): Move => random.pick(turns.fill(board).toArray());

export const greedyMove = (board: Board, random: Random): Move =>
  bestBy(board, random, (next) => standing(next, board.side));

export const twoPlyMove = (board: Board, random: Random): Move =>
  bestBy(board, random, (next, top) => afterBestReply(next, board.side, top));
