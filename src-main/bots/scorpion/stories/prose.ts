import { signAfter } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import { headOf, type Attachment, type Clause, type Phrase } from '../../../words/headlines/clauses';
import { FUNCTION_WORDS } from '../../../words/headlines/function-words';
import { conjugate } from '../../../words/headlines/inflect';
import { lookUp } from '../../../words/headlines/lexicon';
import type { Term } from '../../../words/headlines/term';

/** Something that a story can talk about. */
export interface Mention {
  text: string;
  plural: boolean;
}

const ARTICLE = /^(?:an?|the)\s+/i;
const withoutArticle = ({ text, article }: Term): string => (article ? text.replace(ARTICLE, '') : text);

/** Whether the card's first capital is there only because it begins the card. */
function isCommonNoun(term: Term): boolean {
  if (!term.whole) return (term.shares.name ?? 0) < 0.5;
  if (term.article || /.\p{Lu}/u.test(term.text)) return false;
  if (['person', 'place', 'work', 'group', 'event'].includes(term.kind)) return false;
  const first = lookUp(at(term.key.split(' '), 0));
  return (first?.shares.name ?? 0) < 0.3;
}

/** A card's words as they would stand in a sentence, with no article. */
export const wordsFor = (term: Term): string =>
  isCommonNoun(term) ? term.text.toLowerCase() : withoutArticle(term);

const takesThe = (term: Term): boolean =>
  term.article || (isCommonNoun(term) && !(term.whole && term.kind === 'idea'));
const isPlural = (term: Term): boolean =>
  term.plural || (term.shares.plural ?? 0) > (term.shares.noun ?? 0) + (term.shares.name ?? 0);

/** `A gopher` is `the gopher` once the headline has introduced it. */
export const mention = (term: Term): Mention => ({
  text: `${takesThe(term) ? 'the ' : ''}${wordsFor(term)}`,
  plural: isPlural(term),
});

/** `the gopher scam`, `a furious Napoleon`, `forgotten algebra`, `Napoleon’s hat`. */
function articleFor(phrase: Phrase): string {
  const { term: first } = at(phrase, 0);
  if (FUNCTION_WORDS.has(first.key)) return '';
  const owned = phrase.findIndex(({ mark }) => mark === 'possessive');
  const opening = owned < 0 ? phrase : phrase.slice(0, owned);
  const head = headOf(opening);
  if (takesThe(head) || opening.slice(0, -1).some(({ modifier }) => !modifier)) return 'the ';
  if (opening.length === 1 || isCommonNoun(head)) return '';
  if (isPlural(head)) return 'the ';
  return /^[aeiou]/.test(first.key) ? 'an ' : 'a ';
}

export function inFull(phrase: Phrase): Mention {
  const text = phrase.reduce((before, { term, mark }) => {
    if (before === '') return wordsFor(term);
    return `${before}${signAfter(before, mark)}${mark === 'hyphen' ? '' : ' '}${wordsFor(term)}`;
  }, '');
  return { text: articleFor(phrase) + text, plural: isPlural(headOf(phrase)) };
}

export function verbForm({ lemma }: Term, form: 'base' | 'past'): string {
  const [verb = '', ...rest] = lemma.split(' ');
  return [conjugate(verb)[form], ...rest].join(' ');
}

const attached = (attachments: readonly Attachment[]): string[] =>
  attachments.flatMap(({ preposition, phrase }) => [
    preposition.text.toLowerCase(),
    phrase.length > 0 ? inFull(phrase).text : 'who knows what',
  ]);

/** The subject with all that hangs on it: `the gopher disguised as Elvis`. */
export function subjectOf({ subject, about, verb }: Clause): Mention {
  const main = subject.length > 0 ? inFull(subject) : { text: verb ? 'somebody' : 'life', plural: false };
  return { ...main, text: [main.text, ...attached(about)].join(' ') };
}

/** All that follows the subject, in the past tense, or as an order. */
export function predicateOf(clause: Clause, plural: boolean): string {
  const { verb, object, details } = clause;
  const be = plural ? 'were' : 'was';
  if (!verb) return [be, object.length > 0 ? inFull(object).text : 'seen', ...attached(details)].join(' ');
  const action =
    verb.mood === 'passive'
      ? `${be} ${verb.term.text.toLowerCase()}`
      : verbForm(verb.term, verb.mood === 'command' ? 'base' : 'past');
  const missing =
    verb.mood !== 'passive' && !verb.reports && verb.term.intransitive < 0.5 ? ['somebody'] : [];
  return [action, ...(object.length > 0 ? [inFull(object).text] : missing), ...attached(details)].join(' ');
}
