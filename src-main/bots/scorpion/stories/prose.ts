import { signAfter } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import { headOf, type Attachment, type Clause, type Phrase } from '../../../words/headlines/clauses';
import { FUNCTION_WORDS } from '../../../words/headlines/function-words';
import { conjugate } from '../../../words/headlines/inflect';
import { isCommonNoun, isPlural, takesThe, wordsFor, type Mention } from '../../../words/headlines/mention';
import type { Term } from '../../../words/headlines/term';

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
