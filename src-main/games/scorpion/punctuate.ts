import type { ActionOf } from '@shared/games/scorpion/contract';
import { formatHeadline, wordsOf } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { accept, type Result } from '@shared/result';
import { withPunctuation } from './checkpoints';
import { marksFit, settledMarks, withMarks } from './marks';
import { findHeadline, noted, refusal, type State } from './state';

export function punctuate(state: State, seat: Seat, action: ActionOf<'punctuate'>): Result<State> {
  const headline = findHeadline(state, action.headline);
  if (!headline) return refusal('no-such-headline');
  if (!marksFit(headline, action.marks)) return refusal('wrong-marks');
  if (action.marks.every((mark, index) => mark === headline.marks[index])) return refusal('unchanged');

  const changes = settledMarks(headline, action.marks);
  const next = {
    ...state,
    board: withMarks(state.board, changes),
    checkpoints: withPunctuation(state.checkpoints, changes),
  };
  const text = formatHeadline(wordsOf(headline), action.marks);
  return accept(noted(next, { type: 'punctuated', seat, headline: text }));
}
