// Exhaustive proofs from the mover's view, for the rules that `isProvable` allows.
import { WIN_IN_TWO_DECK, type Goal } from '@shared/games/generals/puzzles';
import { rulesFor } from '@shared/games/generals/sides';
import { Board, DECK } from '../engine/board';
import { HIDDEN, NOBODY, type Code } from '../engine/cards';
import type { Move } from '../engine/moves';
import type { Knowledge } from '../knowledge';
import { awaitsDraw, canWin, drawsFor, repliesTo, turnsOf, wins, withDraw } from './replies';

export type Known = Pick<Knowledge, 'board' | 'suspects'>;

export interface Proof {
  goal: Goal;
  /** Every turn that meets the goal, each choice of discards apart. */
  solutions: Move[];
}

const played = new Board(rulesFor(2));

/** Whether the side to move has won, or wins now whatever was drawn. */
export function finishes(board: Board, suspects: readonly Code[]): boolean {
  if (board.winner !== NOBODY) return board.winner === board.side;
  if (canWin(board)) return true;
  if (!awaitsDraw(board)) return false;
  for (const draw of drawsFor(board, suspects)) if (!canWin(withDraw(board, draw))) return false;
  return true;
}

function holdsAfter({ board, suspects }: Known, move: Move, holds: (replied: Board) => boolean): boolean {
  const after = played.copy(board).play(move);
  if (after.winner !== NOBODY) return after.winner === board.side;
  for (const reply of repliesTo(after, suspects)) if (!holds(reply.board)) return false;
  return true;
}

/** The turn does not hand over the win, and no reply wins, whichever never-seen card their Paratrooper is. */
export const survives = (known: Known, move: Move): boolean =>
  holdsAfter(known, move, ({ winner }) => winner === NOBODY || winner === known.board.side);

/** The mover wins by their next turn, whatever the reply, the opponent's Paratrooper and the draw. */
export const forcesWin = (known: Known, move: Move): boolean =>
  holdsAfter(known, move, (replied) => finishes(replied, known.suspects));

/** Whether one turn does what a goal asks, whatever the other turns do. */
export function meets(known: Known, goal: Goal, move: Move): boolean {
  if (goal === 'win-now') return wins(known.board, move);
  return goal === 'survive' ? survives(known, move) : forcesWin(known, move);
}

/** The turn hands over the win, or leaves one in Boot Camp: it loses whatever their Paratrooper is. */
export const surelyLoses = ({ board }: Known, move: Move): boolean =>
  !survives({ board, suspects: [] }, move);

/** An only defence is fair to ask for where no other turn is merely a gamble on their Paratrooper. */
export const isClearCut = (known: Known, { goal, solutions }: Proof): boolean =>
  goal !== 'survive' ||
  turnsOf(known.board).every((move) => solutions.includes(move) || surelyLoses(known, move));

const deckSizeOf = (board: Board): number =>
  board.count(DECK) - Number(board.paratrooper(1 - board.mover) === HIDDEN);

/** Empty where the position is no puzzle with that goal. */
export function solutionsOf(known: Known, goal: Goal): Move[] {
  const { board } = known;
  const turns = turnsOf(board);
  if (goal === 'win-now') return turns.filter((move) => wins(board, move));
  if (canWin(board)) return [];
  if (goal === 'win-in-two')
    return deckSizeOf(board) < WIN_IN_TWO_DECK ? [] : turns.filter((move) => forcesWin(known, move));
  const safe: Move[] = [];
  for (const move of turns) if (survives(known, move) && safe.push(move) > 1) return [];
  return safe;
}

/** The most that can be proven of a position: a win now, or else in two, or else an only defence. */
export function prove(known: Known): Proof | null {
  for (const goal of ['win-now', 'win-in-two', 'survive'] as const) {
    const solutions = solutionsOf(known, goal);
    if (solutions.length > 0) return { goal, solutions };
  }
  return null;
}
