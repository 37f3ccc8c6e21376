import type { Seat } from '@shared/games/types';
import { moverOf, type State } from './state';

/**
 * The stock's order is fixed, so an undo brings the same cards again. It is free within the turn, and, once later
 * cards have been seen, for the last card of the player's latest turn alone: no turn is replanned around what follows.
 */
export function mends(back: State, seat: Seat, seen: readonly State[]): boolean {
  const turnsAhead = seen.reduce((most, { board }) => Math.max(most, board.turn), 0) - back.board.turn;
  const opensTurn = moverOf(back) === seat && back.board.hand.length > 1;
  return turnsAhead <= 0 || (turnsAhead <= back.seatCount && !opensTurn);
}
