import { withMarks, withoutStrayMarks, type MarkChanges } from './marks';
import { EMPTY, lastOf, popped, pushed, type Stack } from './stack';
import type { Board, State } from './state';

/** The board before a card of the latest turn. */
export interface Checkpoint {
  /** That card's `order`. */
  order: number;
  /** The `order` of the turn's first card. */
  since: number;
  board: Board;
  /** What people punctuated between this card and the next, which taking the card back does not undo. */
  punctuated: MarkChanges;
}

type Checkpoints = Stack<Checkpoint>;

export const checkpointsOfThisTurn = ({ checkpoints, board }: State): Checkpoints =>
  lastOf(checkpoints)?.board.turn === board.turn ? checkpoints : EMPTY;

export function withCheckpoint(state: State, order: number): Checkpoints {
  const earlier = checkpointsOfThisTurn(state);
  return pushed(earlier, {
    order,
    since: lastOf(earlier)?.since ?? order,
    board: state.board,
    punctuated: {},
  });
}

export function withPunctuation(checkpoints: Checkpoints, changes: MarkChanges): Checkpoints {
  const last = lastOf(checkpoints);
  if (!last) return checkpoints;
  return pushed(popped(checkpoints), { ...last, punctuated: { ...last.punctuated, ...changes } });
}

/** Goes back to just before the card of this order, if it is from the latest turn. */
export function rewound({ checkpoints }: State, order: number): Pick<State, 'board' | 'checkpoints'> | null {
  let changes: MarkChanges = {};
  for (let last = lastOf(checkpoints); last; last = lastOf(checkpoints)) {
    changes = { ...last.punctuated, ...changes };
    checkpoints = popped(checkpoints);
    if (last.order === order)
      return {
        board: withoutStrayMarks(withMarks(last.board, changes)),
        checkpoints: withPunctuation(checkpoints, changes),
      };
  }
  return null;
}
