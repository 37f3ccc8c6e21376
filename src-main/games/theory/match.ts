import { MAX_CARD_TEXT } from '@shared/cards';
import { MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';

/** In UTF-16 units: more than any card with room to spare. */
const MAX_MATCHED_LENGTH = 2 * MAX_CARD_TEXT + MAX_ENTRY_LENGTH;

const LETTERS_WITHOUT_MARKS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};
const LEADING_ARTICLE = /^[^\p{L}\p{N}]*(?:an?|the)\s(?=.*[\p{L}\p{N}])/u;

/** A plural ending, and what the singular has in its place. */
const PLURALS: [RegExp, string][] = [
  [/(?<=.[^s])s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/zzes$/, 'z'],
  [/(?<=.)ies$/, 'y'],
  [/(?<=l|ar|[eo]a|oo|ie)ves$/, 'f'],
  [/(?<=kni|li|wi)ves$/, 'fe'],
  [/(?<=^|...|wo)men$/, 'man'],
  [/children$/, 'child'],
  [/mice$/, 'mouse'],
  [/geese$/, 'goose'],
  [/feet$/, 'foot'],
  [/teeth$/, 'tooth'],
  [/(?<=^ox)en$/, ''],
  [/(?<=cact|fung|octop|hippopotam)i$/, 'us'],
];

/** Lower case, without accents. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\ufe0f/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => LETTERS_WITHOUT_MARKS[letter] ?? letter);

export const withoutArticle = (folded: string): string => folded.replace(LEADING_ARTICLE, '');

/** A card may be all symbols, and then those are what must match. */
const squeeze = (folded: string): string =>
  folded.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || folded.replace(/\s/g, '');

function spellings(text: string): string[] {
  const folded = fold(text);
  const forms = [folded, withoutArticle(folded)];
  return [...new Set([...forms, ...forms.map((form) => form.replaceAll('&', 'and'))])].map(squeeze);
}

const singulars = (key: string): string[] =>
  PLURALS.filter(([ending]) => ending.test(key)).map(([ending, singular]) => key.replace(ending, singular));

const overlap = (some: string[], others: string[]): boolean => some.some((key) => others.includes(key));

/** How well an entry stands for an imposed word: 3 to the letter, 2 but for an article, 1 but for a plural, or 0. */
export function closeness(entry: string, imposed: string): number {
  // Matching ignores accents and punctuation, so without this a card could be padded to any length.
  if (entry.length > imposed.length + MAX_ENTRY_LENGTH || imposed.length > MAX_MATCHED_LENGTH) return 0;
  const [written, wanted] = [spellings(entry), spellings(imposed)];
  if (written[0] === '') return 0;
  if (written[0] === wanted[0]) return 3;
  if (overlap(written, wanted)) return 2;
  return overlap(written.flatMap(singulars), wanted) || overlap(written, wanted.flatMap(singulars)) ? 1 : 0;
}

/** Equal regardless of case, accents, spacing, punctuation, a leading article or a plural ending. */
export const sameWord = (entry: string, imposed: string): boolean => closeness(entry, imposed) > 0;
