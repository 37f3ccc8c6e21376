import type { Headline, PlacedCard, Run, ScorpionView, Styling } from '@shared/games/scorpion/contract';
import { withoutArticle } from '@shared/games/scorpion/headlines';
import { readAnswerAs, readCard, readWordAs, withoutItsArticle, type Term } from '../../words/headlines/term';
import { understand, type Understanding } from '../../words/headlines/understand';
import { noteOn } from '../../words/knowledge';

export const termOf = ({ kind, text, roles }: Pick<PlacedCard, 'kind' | 'text' | 'roles'>): Term =>
  kind === 'trivia' ? readAnswerAs(text, noteOn(text)) : readWordAs(text, roles);

/** A line's cards as it prints them. */
export const termsOf = ({ cards, omitted }: Pick<Run, 'cards'> & Pick<Styling, 'omitted'>): Term[] =>
  cards.map((card, index) => (omitted[index] ? withoutItsArticle(termOf(card)) : termOf(card)));

export const understandHeadline = (headline: Pick<Headline, 'cards' | 'marks' | 'omitted'>): Understanding =>
  understand(termsOf(headline), headline.marks);

/** Reads a printed text as the card on the table that bears it, so that a player's own answers count as names. */
export function readerFor({ grid, hand }: ScorpionView): (text: string) => Term {
  const faces = [...hand, ...grid].flatMap(({ kind, faces, roles }) =>
    faces.map((text) => ({ kind, text, roles })),
  );
  const played = [...grid, ...faces];
  return (text) => {
    const card = played.find((each) => each.text === text);
    if (card) return termOf(card);
    const shortened = played.find((each) => withoutArticle(each.text) === text);
    return shortened ? withoutItsArticle(termOf(shortened)) : readCard(text);
  };
}
