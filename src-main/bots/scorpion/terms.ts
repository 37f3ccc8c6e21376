import type { PlacedCard, ScorpionView } from '@shared/games/scorpion/contract';
import { readAnswer, readCard, type Term } from '../../words/headlines/term';

export const termOf = ({ kind, text }: Pick<PlacedCard, 'kind' | 'text'>): Term =>
  kind === 'trivia' ? readAnswer(text) : readCard(text);

/** Reads a bare text as the card on the table that bears it, so that a player's own answers count as names. */
export function readerFor({ grid, hand }: ScorpionView): (text: string) => Term {
  const answers = new Set([...grid, ...hand].flatMap(({ kind, faces }) => (kind === 'trivia' ? faces : [])));
  return (text) => termOf({ kind: answers.has(text) ? 'trivia' : 'headline', text });
}
