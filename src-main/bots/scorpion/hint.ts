import type { Hint } from '@shared/games/scorpion/advice';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import { maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { HINTS } from '@shared/text/scorpion-editor';
import { rateTerms } from '../../words/headlines/editor';
import { parse, punctuationOf } from '../../words/headlines/parse';
import { planPlacements, type Candidate } from './plan';
import { HOUSE_TASTE } from './tastes';
import { termOf } from './terms';

function explain({ card, headlines, then }: Candidate): string {
  if (headlines.length === 0) return HINTS.opening(card.text);
  const terms = maxBy(headlines, ({ cards }) => cards.length).cards.map(termOf);
  const { reason } = rateTerms(terms, punctuationOf(parse(terms)));
  return then ? `${reason} ${HINTS.then(then.text)}` : reason;
}

export function hintFor(view: ScorpionView, random: Random): Hint | null {
  const [best] = view.asked === 'place' ? planPlacements(view, HOUSE_TASTE, random, 1) : [];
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
