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

/** Lower case, without accents. It goes by pieces, since normalising a run of marks takes the square of its length. */
export const fold = (text: string): string =>
  text
    .replace(/[^]{1,256}/gu, (piece) => piece.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\ufe0f/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => LETTERS_WITHOUT_MARKS[letter] ?? letter);

export const withoutArticle = (folded: string): string => folded.replace(LEADING_ARTICLE, '');

/** A card may be all symbols, and then those are what must match. */
const squeeze = (folded: string): string =>
  folded.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || folded.replace(/\s/g, '');

export interface Keys {
  spellings: string[];
  singulars: string[];
}

export function keysOf(text: string): Keys {
  const folded = fold(text);
  const forms = [folded, withoutArticle(folded)];
  const written = new Set([...forms, ...forms.map((form) => form.replaceAll('&', 'and'))]);
  const spellings = [...written].map(squeeze);
  const singulars = spellings.flatMap((key) =>
    PLURALS.filter(([ending]) => ending.test(key)).map(([ending, singular]) => key.replace(ending, singular)),
  );
  return { spellings, singulars };
}

const overlap = (some: string[], others: string[]): boolean => some.some((key) => others.includes(key));

/** 3 to the letter, 2 but for an article, 1 but for a plural, or 0. */
export function closeness(entry: Keys, imposed: Keys): number {
  if (entry.spellings[0] === '') return 0;
  if (entry.spellings[0] === imposed.spellings[0]) return 3;
  if (overlap(entry.spellings, imposed.spellings)) return 2;
  return Number(overlap(entry.singulars, imposed.spellings) || overlap(entry.spellings, imposed.singulars));
}

export const sameWord = (entry: string, imposed: string): boolean =>
  entry !== '' && imposed !== '' && closeness(keysOf(entry), keysOf(imposed)) > 0;
