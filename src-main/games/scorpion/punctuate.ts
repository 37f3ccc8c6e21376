import type { ActionOf } from '@shared/games/scorpion/contract';
import { textOf } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { accept, type Result } from '@shared/result';
import { withPunctuation } from './checkpoints';
import { settledMarks, stylingFits, withMarks } from './marks';
import { findHeadline, noted, refusal, type State } from './state';

export function punctuate(state: State, seat: Seat, action: ActionOf<'punctuate'>): Result<State> {
  const headline = findHeadline(state, action.headline);
  if (!headline) return refusal('no-such-headline');
  const { marks, omitted = headline.omitted } = action;
  if (!stylingFits(headline, action)) return refusal('wrong-marks');
  const text = textOf({ ...headline, marks, omitted });
  if (text === headline.text && marks.every((mark, gap) => mark === headline.marks[gap]))
    return refusal('unchanged');

  const changes = settledMarks(headline, { marks, omitted });
  const next = {
    ...state,
    board: withMarks(state.board, changes),
    checkpoints: withPunctuation(state.checkpoints, changes),
  };
  return accept(noted(next, { type: 'punctuated', seat, headline: text }));
}
