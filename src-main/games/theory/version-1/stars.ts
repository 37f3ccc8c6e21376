import type { Star } from '@shared/cards';
import type { Binding } from '@shared/games/theory/contract';
import { fold, sameWord, withoutArticle } from './match';

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const COLOURS = wordSet(`red orange yellow green blue purple pink brown black white grey gray violet
  indigo gold golden silver bronze beige cyan magenta crimson scarlet turquoise teal maroon navy lilac mauve
  amber ivory khaki azure emerald ochre lavender burgundy vermilion cerise sepia ruby olive tan`);
const NUMBERS = wordSet(`zero nought one two three four five six seven eight nine ten eleven twelve
  thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
  ninety hundred thousand million billion trillion dozen`);

const wordsOf = (text: string): string[] =>
  fold(text)
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const lettersOf = (text: string): string[] => fold(text).match(/\p{L}/gu) ?? [];
/** A leading article has no say in an entry's initial. */
const initialOf = (text: string): string | undefined => lettersOf(withoutArticle(fold(text)))[0];

/** The spelling from the last sounded vowel on: "ake" in "snake", "oon" in "moon". */
const rimeOf = (word: string): string | undefined =>
  /[aeiouy]+[^aeiouy]+es?$|[aeiouy]+[^aeiouy]*$/.exec(word.slice(-200))?.[0];

function rhymesWith(entry: string, accomplice: string, known: readonly string[] = []): boolean {
  const [word, target] = [wordsOf(entry).at(-1), wordsOf(accomplice).at(-1)];
  // A card of symbols has no sound, and must not make its list impossible.
  if (!target) return true;
  if (!word || sameWord(word, target)) return false;
  if (known.some((rhyme) => wordsOf(rhyme).at(-1) === word)) return true;
  const rime = rimeOf(target);
  if (!rime) return word.at(-1) === target.at(-1);
  // One letter ("banana", "sofa") is too little to go by.
  return rime.length > 1 ? rimeOf(word) === rime : word.slice(-3) === target.slice(-3);
}

interface Subject {
  words: readonly string[];
  accomplice: string;
  rhymes: readonly string[];
  /** Wherever the accomplice stands: a star is met if it is met at any of them. */
  places: number[];
}

const neighbours = (words: readonly string[], place: number): string[] =>
  [words[place - 1], words[place + 1]].filter((word) => word !== undefined);

const bothNeighbours =
  (test: (entry: string) => boolean) =>
  ({ words, places }: Subject): boolean =>
    places.some((place) => neighbours(words, place).filter(test).length === 2);

const someWord =
  (test: (word: string) => boolean) =>
  ({ words }: Subject): boolean =>
    words.flatMap(wordsOf).some(test);

const names = (set: ReadonlySet<string>, word: string): boolean =>
  set.has(word) || set.has(word.replace(/s$/, ''));

const TESTS: Record<Star, (subject: Subject) => boolean> = {
  dozen: ({ words }) => words.length === 12,
  brief: ({ words }) => words.length <= 9,
  epic: ({ words }) => words.length >= 18,
  rhyme: ({ words, places, accomplice, rhymes }) =>
    places.some((place) => neighbours(words, place).some((entry) => rhymesWith(entry, accomplice, rhymes))),
  alliteration: ({ words }) =>
    words
      .map(initialOf)
      .some((initial, index, all) => initial && initial === all[index + 1] && initial === all[index + 2]),
  echo: ({ places }) => places.length >= 2,
  early: ({ places }) => places.includes(2),
  late: ({ words, places }) => places.includes(words.length - 3),
  colour: someWord((word) => names(COLOURS, word)),
  number: someWord((word) => /\d/.test(word) || names(NUMBERS, word)),
  phrase: ({ words }) => words.some((entry) => wordsOf(entry).length >= 3),
  tiny: bothNeighbours((entry) => lettersOf(entry).length <= 4),
  giant: someWord((word) => lettersOf(word).length >= 10),
  'no-e': bothNeighbours((entry) => !lettersOf(entry).includes('e')),
  dovetail: ({ words, places, accomplice }) =>
    places.some((place) => {
      const next = words[place + 1] ?? '';
      const last = lettersOf(accomplice).at(-1);
      return last === undefined || last === initialOf(next) || last === lettersOf(next)[0];
    }),
};

export function meetsStar(words: readonly string[], accomplice: string, binding: Binding): boolean {
  const places = words.flatMap((word, place) => (sameWord(word, accomplice) ? place : []));
  return TESTS[binding.star]({ words, accomplice, places, rhymes: binding.rhymes ?? [] });
}
