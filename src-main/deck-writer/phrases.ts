// What a model lists, made into a card's text by the word data, or refused.
import type { WordRole } from '@shared/cards';
import { titleCase, withoutArticle } from '@shared/games/scorpion/headlines';
import { at, sum } from '@shared/lists';
import { tidyCell } from '../decks/card-rules';
import { words as wordSet } from '../vetting/blocked';
import { isHeardOf } from '../vetting/heard';
import { entryFor } from '../words/headlines/entry';
import { FUNCTION_WORDS } from '../words/headlines/function-words';
import { basesOf, withS } from '../words/headlines/inflect';
import { lookUp } from '../words/headlines/lexicon';
import type { Tag } from '../words/headlines/tags';
import { readAnswer } from '../words/headlines/term';
import { lexicon } from '../words/lexicon';
import { capitalised, tokensOf } from '../words/spelling';
import { LONGEST_ITEM } from './questions';

export interface Phrase {
  text: string;
  /** For a noun, as it stands in the middle of a sentence. */
  inSentence?: string;
  /** For a headline card. */
  roles?: WordRole[];
}

const MOST_WORDS = 4;
const PLAIN = /^\p{L}[\p{L}\p{N}'’.& -]*$/u;
const QUANTITY =
  /^(?:(?:an? )?(?:set|group|pair|bunch|variety|collection|lot)s? of|some|various|other|many) /i;
/** A card says "A flask" where a model says "a flask with a cork". */
const AFTERTHOUGHT =
  / (?:\(|(?:for|with|near|from|that|who|which|like|such as|(?:on|in|at|by) (?:an?|the)) ).*/;
/** In a list of "a this" and "a that", a small model writes the article before it knows the word. */
const A_BEFORE_VOWEL = /^(a) (?=[aeio])(?!eu|ewe|one\b)/i;
const POSSESSIVE = /\b(?:my|our|your|their|his|her|its|one['’]s)\b/gi;

/** Model-written. They would do for any subject, and so for none. */
const VAGUE = wordSet(`
  thing things stuff item items object objects people person persons man men woman women someone everyone other others
  character characters creature creatures animal animals member members individual individuals group groups place places
  area areas location locations activity activities event events experience experiences equipment supplies gear material
  materials fun time times day days life way etc example subject type types kind kinds lot variety
`);
const VAGUE_VERBS = wordSet(
  'be do get go have make take use come enjoy like try see look need want stay become',
);

const shareOf = (word: string, ...tags: Tag[]): number => {
  const { shares } = entryFor(word);
  return sum(tags.map((tag) => shares[tag] ?? 0));
};
const isSmall = (word: string, ...tags: Tag[]): boolean =>
  sum(tags.map((tag) => FUNCTION_WORDS.get(word.toLowerCase())?.[tag] ?? 0)) > 0.3;
const leadsOn = (word: string): boolean => isSmall(word, 'preposition', 'to', 'of');
export const hasPreposition = (text: string): boolean => tokensOf(text).some(leadsOn);
/** Not "A map of the Highlands", which is too long, nor "Negotiating prices", which is no thing. */
export const makesKeyword = (text: string): boolean =>
  !hasPreposition(text) && withoutArticle(text).split(' ').length <= 2 && !/^\w+ing\b/.test(text);
export const isReal = (token: string): boolean =>
  /\d/.test(token) || [token, ...basesOf(token)].some(isHeardOf);

/** Its words, where it is whole and has no markup. */
function wordsOf(written: string): string[] {
  const text = tidyCell(written)
    .replace(/[.,;!]$/, '')
    .replace(POSSESSIVE, 'the');
  return written.length < LONGEST_ITEM && PLAIN.test(text) ? text.split(' ') : [];
}

/** Something that a card can name: "A tent peg". */
export function nounPhrase(written: string): Phrase | undefined {
  const text = wordsOf(written.replace(AFTERTHOUGHT, ''))
    .join(' ')
    .replace(QUANTITY, '')
    .replace(A_BEFORE_VOWEL, '$1n ');
  const bare = withoutArticle(text);
  const tokens = tokensOf(bare);
  const [first, last] = [tokens.at(0), tokens.at(-1)];
  if (!first || !last || bare.split(' ').length > MOST_WORDS) return undefined;
  if (FUNCTION_WORDS.has(last) || VAGUE.has(last) || leadsOn(first)) return undefined;
  // A model in a rut adds to its last item: "the vet's nurse's dog".
  if (/['’]s .*['’]s /.test(bare)) return undefined;
  if (tokens.some((token) => isSmall(token, 'be', 'link', 'pronoun', 'not'))) return undefined;

  // A name or a foreign dish may have a word that no list holds. One such word alone is more often made up.
  const isName = /\p{Lu}/u.test(bare);
  const strangers = tokens.filter((token) => !isReal(token)).length;
  if (strangers > (tokens.length > 1 ? 1 : 0)) return undefined;
  const isNoun = isName || !lookUp(last) || shareOf(last, 'noun', 'plural', 'name', 'gerund') > 0.15;
  return isNoun ? { text: capitalised(text), inSentence: text } : undefined;
}

/** Somebody who could be behind it all. */
export function character(written: string): Phrase | undefined {
  const phrase = nounPhrase(written);
  if (!phrase) return undefined;
  // A full name that the graph lacks is most likely made up.
  if (/^\p{Lu}.* \p{Lu}/u.test(withoutArticle(written)) && lexicon().find(phrase.text) === undefined)
    return undefined;
  const head = tokensOf(phrase.text).at(-1) ?? '';
  const kinds = [readAnswer(phrase.text).kind, entryFor(head).commonKind];
  const isUnlisted = ![head, ...basesOf(head)].some(lookUp);
  return isUnlisted || kinds.some((kind) => ['person', 'group', 'creature'].includes(kind))
    ? phrase
    : undefined;
}

/** The base form, where the word is any form of a verb. */
function verbIn(word: string): string | undefined {
  const isVerb = (base: string): boolean => Boolean(lookUp(base)) && shareOf(base, 'verb') > 0.02;
  if (FUNCTION_WORDS.has(word)) return /^ha(?:s|ve|d)$/.test(word) ? 'have' : undefined;
  const bases = basesOf(word);
  // The lexicon is from newspapers, which seldom yodel, so a real word that it lacks is taken on trust.
  const isRare = word.endsWith('s') && ![word, ...bases].some(lookUp);
  return [...bases, word].find(isVerb) ?? (isRare ? bases.find(isHeardOf) : undefined);
}

/** A phrase that is too long, up to the first "in the woods" or "and sings" after its object. */
function withoutAside(written: string): string {
  const words = written.trim().split(/\s+/);
  const opensAside = (word: string): boolean => isSmall(word, 'preposition', 'to', 'and', 'link');
  const end = words.findIndex(
    (word, place) => place > 1 && opensAside(word) && !FUNCTION_WORDS.has(at(words, place - 1)),
  );
  return words.length > MOST_WORDS && end > 0 ? words.slice(0, end).join(' ') : written;
}

/** A headline's verb in the third person: "Yodels At", or "Pitches A Tent" from "pitch a tent in the woods". */
export function action(written: string): Phrase | undefined {
  const [first = '', ...rest] = wordsOf(withoutAside(written).replace(/^to /i, ''));
  const base = verbIn(first.toLowerCase());
  const last = rest.at(-1) ?? '';
  const tokens = tokensOf(rest.join(' '));
  if (!base || base === 'be' || rest.length >= MOST_WORDS || !tokens.every(isReal)) return undefined;
  if (isSmall(last, 'determiner', 'and', 'link', 'be', 'modal', 'pronoun')) return undefined;
  const saysMore = tokens.some((token) => !FUNCTION_WORDS.has(token) && !VAGUE.has(token));
  if (!saysMore && (VAGUE_VERBS.has(base) || tokens.some((token) => VAGUE.has(token)))) return undefined;

  const text = titleCase([withS(base), ...rest].join(' '));
  const needsObject =
    rest.length === 0 ? entryFor(base).transitive > 0.8 : leadsOn(last) && !isSmall(last, 'particle');
  return { text, roles: needsObject ? ['verbs'] : ['verbs', 'intransitive'] };
}

/** A headline's adjective: "Frostbitten", "Wind-Swept". */
export function state(written: string): Phrase | undefined {
  const [word, ...more] = wordsOf(written);
  const tokens = tokensOf(word ?? '');
  const last = tokens.at(-1);
  if (!word || !last || more.length > 0 || !tokens.every(isReal)) return undefined;
  const isPast = shareOf(last, 'past') > 0.2;
  const isAdjective = lookUp(last)
    ? shareOf(last, 'adjective') > 0.3
    : /(?:y|ish|ous|ful|less|ic)$/.test(last);
  if (!isPast && !isAdjective) return undefined;
  return {
    text: word.split('-').map(capitalised).join('-'),
    roles: isPast ? ['adjective', 'past'] : ['adjective'],
  };
}
