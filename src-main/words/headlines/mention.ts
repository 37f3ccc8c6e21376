import { hasArticle, withoutArticle } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import { lookUp } from './lexicon';
import type { Term } from './term';

/** Something that a story or a note can talk about. */
export interface Mention {
  text: string;
  plural: boolean;
}

/** Whether the card's first capital is there only because it begins the card. */
export function isCommonNoun(term: Term): boolean {
  if (!term.whole) return (term.shares.name ?? 0) < 0.5;
  if (hasArticle(term.name) || /.\p{Lu}/u.test(term.name)) return false;
  if (['person', 'place', 'work', 'group', 'event'].includes(term.kind)) return false;
  const first = lookUp(at(term.key.split(' '), 0));
  return (first?.shares.name ?? 0) < 0.3;
}

/** A card's words as they would stand in a sentence, with no article. */
export const wordsFor = (term: Term): string =>
  isCommonNoun(term) ? term.name.toLowerCase() : withoutArticle(term.name);

export const takesThe = (term: Term): boolean =>
  hasArticle(term.name) || (isCommonNoun(term) && !(term.whole && term.kind === 'idea'));

export const isPlural = (term: Term): boolean =>
  term.plural || (term.shares.plural ?? 0) > (term.shares.noun ?? 0) + (term.shares.name ?? 0);

/** `A gopher` is `the gopher` once the headline has introduced it. */
export const mention = (term: Term): Mention => ({
  text: `${takesThe(term) ? 'the ' : ''}${wordsFor(term)}`,
  plural: isPlural(term),
});
