import { INNOCENT_PHRASES, INNOCENT_WORDS, BLOCKED_PHRASES } from './blocked';
import { baseForms, obscenityMatcher } from './filter';
import { isHeardOf } from './heard';
import { HARMLESS_PHRASES, HARMLESS_WORDS, RUDE_PARTS, RUDE_WORDS } from './rude-words';

const MIDDLE_FINGER = '\u{1f595}';

/** "f u c k" and "f.u.c.k". */
const SPELT_OUT = /(?<!\S)\S(?: \S(?!\S)){2,}/g;

/** Annalisa, Anusha, Assya: letters that begin or end many names that no list holds. */
const NAME_LIKE = /^(?:ann?al[aeiy]\p{L}+|anush\p{L}*|ass[aeiy]\p{L}+|\p{L}{2,}ann?us)$/u;

const plainly = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase()
    .replace(/(?<=\p{L})!(?=\p{L})/gu, 'i')
    .replace(/[^\p{L}\p{N}@$*]+/gu, ' ')
    .replace(SPELT_OUT, (letters) => letters.replaceAll(' ', ''))
    .replace(INNOCENT_PHRASES, ' ')
    .replace(HARMLESS_PHRASES, ' ');

const isHarmless = (word: string): boolean =>
  HARMLESS_WORDS.has(word) || INNOCENT_WORDS.has(word) || INNOCENT_WORDS.has(word.replace(/s$/, ''));

function isListed(word: string): boolean {
  // "Boobs123", as a name.
  const bare = /\p{L}(?:.*\p{L})?/u.exec(word)?.[0] ?? word;
  return RUDE_PARTS.test(bare) || baseForms(bare).some((form) => RUDE_WORDS.has(form));
}

/**
 * The first rude word or phrase in what a person typed. Unlike `isClean`, it gives the benefit of the doubt: a real
 * word or name is judged whole, so Scunthorpe passes, and only a made-up one is searched for a disguise.
 */
export function findRude(text: string): string | undefined {
  if (text.includes(MIDDLE_FINGER)) return MIDDLE_FINGER;
  const plain = plainly(text);
  const suspects = [...new Set(plain.split(' '))].filter((word) => word && !isHarmless(word));
  const listed = BLOCKED_PHRASES.exec(plain)?.[0] ?? suspects.find(isListed);
  if (listed) return listed;
  const madeUp = suspects.filter((word) => /\p{L}/u.test(word) && !isHeardOf(word) && !NAME_LIKE.test(word));
  // One search of them all is many times quicker than one of each.
  const joined = madeUp.join('\n');
  const [match] = obscenityMatcher().getAllMatches(joined, true);
  return match && madeUp[joined.slice(0, match.startIndex + 1).split('\n').length - 1];
}
