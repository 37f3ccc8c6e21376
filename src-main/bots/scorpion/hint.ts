import type { Hint } from '@shared/games/scorpion/advice';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import { maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { HINTS } from '@shared/text/scorpion-editor';
import { PRINTABLE, rateTerms } from '../../words/headlines/editor';
import { planPlacements, type Candidate } from './plan';
import { HOUSE_TASTE } from './tastes';
import { termsOf } from './terms';

function explain({ card, headlines, then }: Candidate): string {
  if (headlines.length === 0) return HINTS.opening(card.text);
  const ratings = headlines.map((line) => ({ ...line, ...rateTerms(termsOf(line), line.marks) }));
  const best = maxBy(ratings, ({ sense, cards }) => (sense >= PRINTABLE ? cards.length : sense));
  // The editor does not find fault with its own advice: a line that is not whole yet is judged by its future.
  const reason = best.sense >= PRINTABLE ? best.reason : HINTS.patience(card.text);
  return then ? `${reason} ${HINTS.then(then.text)}` : reason;
}

export function hintFor(view: ScorpionView, random: Random): Hint | null {
  const [best] = view.asked === 'place' ? planPlacements(view, { taste: HOUSE_TASTE, random }, 1) : [];
  if (!best) return null;
  const { kind, answer, row, column, text } = best.card;
  return {
    card: kind,
    ...(kind === 'trivia' && { answer }),
    row,
    column,
    text,
    why: explain(best),
    action: best.action,
  };
}
