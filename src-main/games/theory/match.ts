import { MAX_CARD_TEXT } from '@shared/cards';
import { MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import { singularsOf, withSingularHead } from './plurals';
import { respelled } from './spelling';

/** In UTF-16 units: more than any card with room to spare. */
const MAX_MATCHED_LENGTH = 2 * MAX_CARD_TEXT + MAX_ENTRY_LENGTH;

const MAX_REMEMBERED = 4000;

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

/** Lower case, without accents. */
export const fold = (text: string): string =>
  text
    // Normalising would make letters of these signs, and these apostrophes count as letters already.
    .replace(/[™℠ʼʻ]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\ufe0f/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => LETTERS_WITHOUT_MARKS[letter] ?? letter);

export const withoutArticle = (folded: string): string => folded.replace(LEADING_ARTICLE, '');

/** A card may be all symbols, and then those are what must match. */
const squeeze = (folded: string): string =>
  folded.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || folded.replace(/\s/g, '');

interface Keys {
  exact: string;
  spellings: string[];
  singulars: string[];
}

function keysOf(text: string): Keys {
  const folded = fold(text);
  const written = [folded, withoutArticle(folded)].flatMap((form) => [form, form.replaceAll('&', 'and')]);
  const forms = [...new Set([...written, ...[...new Set(written)].map(respelled)])];
  const spellings = forms.map(squeeze);
  const singulars = [...spellings.flatMap(singularsOf), ...forms.flatMap(withSingularHead).map(squeeze)];
  return { exact: squeeze(folded), spellings, singulars };
}

/** A list is checked at each keystroke, and each of its entries against every card. */
const known = new Map<string, Keys>();

function rememberedKeys(text: string): Keys {
  if (known.size > MAX_REMEMBERED) known.clear();
  const keys = known.get(text) ?? keysOf(text);
  known.set(text, keys);
  return keys;
}

const overlap = (some: string[], others: string[]): boolean => some.some((key) => others.includes(key));

/** How well an entry stands for an imposed word: 3 to the letter, 2 but for an article or spelling, 1 but for a plural, or 0. */
export function closeness(entry: string, imposed: string): number {
  // Matching ignores accents and punctuation, so without this a card could be padded to any length.
  if (entry.length > imposed.length + MAX_ENTRY_LENGTH || imposed.length > MAX_MATCHED_LENGTH) return 0;
  const [written, wanted] = [rememberedKeys(entry), rememberedKeys(imposed)];
  if (written.exact === '') return 0;
  if (written.exact === wanted.exact) return 3;
  if (overlap(written.spellings, wanted.spellings)) return 2;
  const anyNumber = ({ spellings, singulars }: Keys): string[] => [...spellings, ...singulars];
  return Number(overlap(anyNumber(written), anyNumber(wanted)));
}

/** Equal regardless of case, accents, spacing, punctuation, a leading article, a plural or American spelling. */
export const sameWord = (entry: string, imposed: string): boolean => closeness(entry, imposed) > 0;
