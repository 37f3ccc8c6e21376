import type { Mark } from '@shared/games/scorpion/constants';
import type { ActionOf, Run } from '@shared/games/scorpion/contract';
import { formatHeadline, gapsOf, runsOf, wordsOf } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { accept, type Result } from '@shared/result';
import { findHeadline, noted, refusal, type Board, type State } from './state';

export const marksFit = (run: Run, marks: readonly (Mark | null)[]): boolean =>
  marks.length === run.cards.length - 1;

/** Forgets the marks between cards that are no longer neighbours. */
export function withoutStrayMarks(board: Board): Board {
  const gaps = new Set(runsOf(board.grid).flatMap(gapsOf));
  return {
    ...board,
    marks: Object.fromEntries(Object.entries(board.marks).filter(([gap]) => gaps.has(gap))),
  };
}

export function marked(board: Board, run: Run, marks: readonly (Mark | null)[]): Board {
  const changed = { ...board.marks };
  gapsOf(run).forEach((gap, index) => {
    const mark = marks[index];
    if (mark) changed[gap] = mark;
    else delete changed[gap];
  });
  return withoutStrayMarks({ ...board, marks: changed });
}

export function punctuate(state: State, seat: Seat, action: ActionOf<'punctuate'>): Result<State> {
  const headline = findHeadline(state, action.headline);
  if (!headline) return refusal('no-such-headline');
  if (!marksFit(headline, action.marks)) return refusal('wrong-marks');
  if (action.marks.every((mark, index) => mark === headline.marks[index])) return refusal('unchanged');

  const mark = (board: Board): Board => marked(board, headline, action.marks);
  // Marked in the checkpoints too, so that taking a card back does not undo someone's punctuation.
  const checkpoints = state.checkpoints.map(({ order, board }) => ({ order, board: mark(board) }));
  const text = formatHeadline(wordsOf(headline), action.marks);
  return accept(
    noted({ ...state, board: mark(state.board), checkpoints }, { type: 'punctuated', seat, headline: text }),
  );
}
