const FUNCTION_WORDS = new Set(
  `a an the of and or to in on at by for from with into as is are was be been it its this that these those my your his her our
  their you i me we he she they them who whom which what not no but if so than then s t do does did has have had`.split(
    /\s+/,
  ),
);

/** Lower-case words without accents or punctuation. */
export const tokensOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const contentTokensOf = (text: string): string[] =>
  tokensOf(text).filter((token) => !FUNCTION_WORDS.has(token));

/** What a word is filed under: "The Traffic-Jam" is `trafficjam`. */
export const keyOf = (text: string): string =>
  tokensOf(text.trim().replace(/^(?:an?|the|to)\s+(?=\S)/i, '')).join('');

const IRREGULAR_PLURALS: [RegExp, string][] = [
  [/ies$/, 'y'],
  [/([lar])ves$/, '$1f'],
  [/ives$/, 'ife'],
  [/(s|x|z|ch|sh|o)es$/, '$1'],
];

/** What a key could be the plural of, likeliest first. */
export function singularsOf(key: string): string[] {
  if (key.length < 4 || !/[^s]s$/.test(key)) return [];
  const irregular = IRREGULAR_PLURALS.filter(([ending]) => ending.test(key));
  return [key.slice(0, -1), ...irregular.map(([ending, singular]) => key.replace(ending, singular))];
}

/** What a key could be inflected or derived from. */
export function stemsOf(key: string): string[] {
  const stem = /^(.{3,}?)(?:ing|ed|ers?|est|ly|ness|ish|ful|less|y)$/.exec(key)?.[1];
  const derived = stem ? [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')] : [];
  return [...singularsOf(key), ...derived];
}

/** "Bake" and "baking", which make no step at all. */
export function shareRoot(a: string, b: string): boolean {
  if (a[0] !== b[0] || a[1] !== b[1]) return false;
  const forms = [a, ...stemsOf(a)];
  return [b, ...stemsOf(b)].some((form) => forms.includes(form));
}

export function letterPairsOf(key: string): Set<string> {
  const padded = `^${key}$`;
  return new Set(Array.from({ length: key.length + 1 }, (_, index) => padded.slice(index, index + 2)));
}

/** From 0 to 1, how much a key is spelled like the one that gave these letter pairs. */
export function likeness(pairs: ReadonlySet<string>, key: string): number {
  const padded = `^${key}$`;
  let shared = 0;
  for (let index = 0; index <= key.length; index++) if (pairs.has(padded.slice(index, index + 2))) shared++;
  return (2 * Math.min(shared, pairs.size)) / (pairs.size + key.length + 1);
}

/** A rough spelling by ear, under which "Fizzix" meets "physics". */
export const soundOf = (key: string): string =>
  key
    .replace(/ph/g, 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/ck|c(?!h)|q/g, 'k')
    .replace(/x/g, 'ks')
    .replace(/y|ee|ea|ie/g, 'i')
    .replace(/oo|ou/g, 'u')
    .replace(/(.)\1+/g, '$1')
    .replace(/(?<=..[^aeiou])e$/, '');

export const capitalised = (text: string): string =>
  /^\p{Ll}\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
