import { range } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { lexicon, type Word } from './lexicon';
import { contentTokensOf, keyOf, letterPairsOf, likeness, soundOf, stemsOf, tokensOf } from './spelling';

/** A known word that an unknown text brings to mind. */
export interface Anchor {
  word: Word;
  /** From 0 to 1. */
  fit: number;
}

const LONGEST_PHRASE = 4;
const LOOKALIKES = 4;
/** Resemblances are sought among the most familiar words only, so that the table gets the joke. */
const LOOKALIKE_POOL = 7000;

/** What anyone can say about a text that they cannot read. */
const APPEARANCES: [RegExp, string[]][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, ['Japan', 'manga']],
  [/\p{sc=Han}/u, ['China', 'Japan', 'brush']],
  [/\p{sc=Hangul}/u, ['Korea', 'Seoul']],
  [/\p{sc=Greek}/u, ['Greece', 'alphabet']],
  [/\p{Extended_Pictographic}/u, ['emoji', 'smiley']],
  [/[^\P{L}\p{sc=Latin}]/u, ['alphabet', 'translation']],
  [/^(?:1\d|20)\d\d$/, ['year', 'history']],
  [/\d/, ['number', 'code']],
  [/^[^\p{L}\p{N}]*$/u, ['symbol', 'punctuation']],
];
const LAST_RESORTS = ['mystery', 'riddle', 'password', 'anagram', 'stranger', 'dictionary'];

const CYRILLIC_AND_GREEK = 'абвгдежзиклмнопрстуфхцчшщыэюяіαβγδεζηθικλμνξοπρσςτυφχψω';
const IN_LATIN = `a b v g d e zh z i k l m n o p r s t u f h ts ch sh sh i e yu ya i
  a b g d e z e th i k l m n x o p r s s t y ph ch ps o`.split(/\s+/);
const romanised = (key: string): string =>
  key.replace(/[^a-z]/gu, (letter) => IN_LATIN[CYRILLIC_AND_GREEK.indexOf(letter)] ?? '');

function findInflected(token: string): Word | undefined {
  return [token, ...stemsOf(token)].map((form) => lexicon().withKey(form)).find((word) => word !== undefined);
}

/** The known words and shorter phrases inside a text. */
export function partsOf(text: string): Anchor[] {
  const tokens = tokensOf(text);
  const content = contentTokensOf(text);
  const parts: Anchor[] = [];
  tokens.forEach((token, start) => {
    for (let length = 2; length <= Math.min(LONGEST_PHRASE, tokens.length - start); length++) {
      const word = lexicon().find(tokens.slice(start, start + length).join(' '));
      if (word !== undefined && lexicon().label(word).includes(' ')) parts.push({ word, fit: 0.9 });
    }
    const word = content.includes(token) && token.length > 1 ? findInflected(token) : undefined;
    if (word !== undefined) parts.push({ word, fit: token === content.at(-1) ? 0.8 : 0.65 });
  });
  return parts;
}

let pool: { key: string; sound: string }[] | undefined;

/** Words that hide in the token, or are spelled or sound much like it. */
function lookalikesOf(token: string): Anchor[] {
  const sound = soundOf(token);
  const pairs = letterPairsOf(sound);
  pool ??= range(LOOKALIKE_POOL)
    .map((word) => lexicon().key(word))
    .map((key) => ({ key, sound: soundOf(key) }));
  const found: Anchor[] = [];
  pool.forEach(({ key, sound: other }, word) => {
    const atAnEnd = token.startsWith(key) || token.endsWith(key);
    const hidden =
      key.length > (atAnEnd ? 2 : 3) && token.includes(key) ? (atAnEnd ? 0.25 : 0.15) + 0.07 * key.length : 0;
    const comparable =
      Math.abs(other.length - sound.length) < 4 && (other[0] === sound[0] || other.at(-1) === sound.at(-1));
    const fit = Math.min(0.85, Math.max(hidden, comparable ? likeness(pairs, other) * 0.9 : 0));
    if (fit > 0.42) found.push({ word, fit });
  });
  return found.sort((a, b) => b.fit - a.fit).slice(0, LOOKALIKES);
}

/** Ways into the graph for a text that it does not hold: by its parts, else its spelling or sound, else its look. Never empty. */
export function anchorsOf(text: string): Anchor[] {
  const graph = lexicon();
  const named = (names: string[]) =>
    names.flatMap((name) => graph.find(name) ?? []).map((word) => ({ word, fit: 0.5 }));
  const resort = seedFrom(keyOf(text)) % LAST_RESORTS.length;
  const ways = [
    () => partsOf(text),
    () =>
      tokensOf(text)
        .map(romanised)
        .filter((token) => token.length > 2)
        .slice(0, 3)
        .flatMap(lookalikesOf),
    () => named(APPEARANCES.find(([pattern]) => pattern.test(text))?.[1] ?? []),
    () => named(LAST_RESORTS.slice(resort, resort + 2)),
  ];
  const anchors: Anchor[] = [];
  for (const way of ways) {
    // Two at least, so that a list can arrive by one and leave by another.
    if (new Set(anchors.map(({ word }) => word)).size >= 2) break;
    const discount = anchors.length > 0 ? 0.6 : 1;
    for (const { word, fit } of way()) if (word < graph.sayable) anchors.push({ word, fit: fit * discount });
  }
  return anchors;
}
