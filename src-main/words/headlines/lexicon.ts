import { readFileSync } from 'node:fs';
import { at } from '@shared/lists';
import { resourcePath } from '../../resources';
import { blend, KINDS, OPEN_TAGS, type Kind, type Shares } from './tags';

export const VECTOR_SIZE = 32;

export interface Entry {
  shares: Shares;
  kind: Kind;
  /** What it names when it is not a name: Heron was a man, but a heron is a bird. */
  commonKind: Kind;
  /** As a verb, how often it takes an object: 0 to 1. */
  transitive: number;
  /** The base form of an inflected verb; otherwise empty. */
  lemma: string;
  /** Where its meaning lies among other words, each number of about unit size. Empty for a rare word. */
  vector: number[];
}

// One printable character holds one number.
const ZERO = 'P'.charCodeAt(0);
const STEPS_PER_UNIT = 10;
const MAX_STEPS = 42;
const LEVELS = 35;
const FIRST_LETTER = 'A'.charCodeAt(0);

const letter = (index: number): string => String.fromCharCode(FIRST_LETTER + index);
// The square root gives small shares the finer steps.
const level = (share: number): string => Math.round(Math.sqrt(share) * LEVELS).toString(LEVELS + 1);
const shareAt = (digit: string): number => (parseInt(digit, LEVELS + 1) / LEVELS) ** 2;

/** One line of `lexicon.tsv`. */
export function encodeEntry(
  word: string,
  { shares, kind, commonKind, transitive, lemma, vector }: Entry,
): string {
  const tags = OPEN_TAGS.map((tag, index) => (shares[tag] ? letter(index) + level(shares[tag]) : ''));
  const steps = vector.map((value) =>
    Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(value * STEPS_PER_UNIT))),
  );
  const packed = String.fromCharCode(...steps.map((step) => ZERO + step));
  const kinds = letter(KINDS.indexOf(kind)) + letter(KINDS.indexOf(commonKind));
  return [word, kinds + level(transitive) + tags.join(''), lemma, packed].join('\t').trimEnd();
}

export function decodeEntry(line: string): Entry {
  const [, codes = '', lemma = '', packed = ''] = line.split('\t');
  const shares: Shares = {};
  for (let index = 3; index < codes.length; index += 2) {
    shares[at(OPEN_TAGS, codes.charCodeAt(index) - FIRST_LETTER)] = shareAt(codes.charAt(index + 1));
  }
  return {
    shares: blend([shares, 1]),
    kind: at(KINDS, codes.charCodeAt(0) - FIRST_LETTER),
    commonKind: at(KINDS, codes.charCodeAt(1) - FIRST_LETTER),
    transitive: shareAt(codes.charAt(2)),
    lemma,
    vector: Array.from(packed, (character) => (character.charCodeAt(0) - ZERO) / STEPS_PER_UNIT),
  };
}

let text: string | undefined;

/** Searches the sorted file as it lies, so that loading it is one read. */
export function lookUp(word: string): Entry | null {
  text ??= readFileSync(resourcePath('headlines', 'lexicon.tsv'), 'latin1');
  let low = 0;
  let high = text.length;
  while (low < high) {
    const start = text.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = text.indexOf('\n', start);
    const found = text.slice(start, text.indexOf('\t', start));
    if (found === word) return decodeEntry(text.slice(start, end));
    if (found < word) low = end + 1;
    else high = start;
  }
  return null;
}
