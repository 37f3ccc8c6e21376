import { readFileSync } from 'node:fs';
import { range } from '@shared/lists';
import { resourcePath } from '../../resources';
import { VECTOR_SIZE } from './lexicon';
import { KINDS, TAGS } from './tags';
import type { Term } from './term';

/** Each word is judged with the one before it and the one after. */
export const WINDOW = 3;
export const UNITS = 64;

/** Words with habits of their own, which their part of speech does not tell. */
const MARKED_WORDS = 'in on for at from with by over after as up out off no new says say the a be'.split(' ');
const VECTOR_SCALE = 0.22;
export const FEATURES = TAGS.length + KINDS.length + MARKED_WORDS.length + VECTOR_SIZE + 1;

/** What the example headlines teach about word order: a network with one hidden layer, and pairs that they use. */
export interface Usage {
  /** By place in the window, then feature, then unit. */
  input: ArrayLike<number>;
  bias: ArrayLike<number>;
  /** By unit: the effect of how far along the headline the window is. */
  position: ArrayLike<number>;
  output: ArrayLike<number>;
  pairs: ReadonlySet<string>;
}

/** Null is the edge of the headline. */
export function featuresOf(term: Term | null): number[] {
  if (!term) return range(FEATURES).map((index) => (index === FEATURES - 1 ? 1 : 0));
  const { noun = 0, plural = 0, name = 0 } = term.shares;
  return [
    ...TAGS.map((tag) => Math.sqrt(term.shares[tag] ?? 0)),
    ...KINDS.map((kind) => (kind === term.kind ? 0.6 * (noun + plural + name) : 0)),
    ...MARKED_WORDS.map((word) => (word === term.key ? 1 : 0)),
    ...range(VECTOR_SIZE).map((index) => (term.vector[index] ?? 0) * VECTOR_SCALE),
    0,
  ];
}

/** What one word sends to each unit, from each place in the window. */
export function project({ input }: Usage, features: readonly number[]): Float64Array {
  const sent = new Float64Array(WINDOW * UNITS);
  features.forEach((value, feature) => {
    if (value === 0) return;
    for (let place = 0; place < WINDOW; place++) {
      const row = (place * FEATURES + feature) * UNITS;
      for (let unit = 0; unit < UNITS; unit++) sent[place * UNITS + unit]! += value * input[row + unit]!;
    }
  });
  return sent;
}

export const progressAt = (index: number, length: number): number => (2 * index + 1) / length - 1;

/** The hidden layer at each word. `sent` holds the projected words between two projected edges. */
export function activate({ bias, position }: Usage, sent: readonly Float64Array[]): Float64Array[] {
  const length = sent.length - 2;
  return range(length).map((index) => {
    const [before, word, after] = [sent[index]!, sent[index + 1]!, sent[index + 2]!];
    const progress = progressAt(index, length);
    const hidden = new Float64Array(UNITS);
    for (let unit = 0; unit < UNITS; unit++) {
      const total = before[unit]! + word[UNITS + unit]! + after[2 * UNITS + unit]!;
      hidden[unit] = Math.max(0, total + bias[unit]! + progress * position[unit]!);
    }
    return hidden;
  });
}

export function logOddsOf({ output }: Usage, layers: readonly Float64Array[]): number {
  let total = 0;
  for (const hidden of layers)
    for (let unit = 0; unit < UNITS; unit++) total += hidden[unit]! * output[unit]!;
  return total;
}

export const pairsIn = (terms: readonly Term[]): string[] =>
  terms.slice(1).map(({ key }, index) => `${terms[index]?.key} ${key}`);

const PER_KNOWN_PAIR = 0.8;

/** The log odds that these words are in a newsroom's order rather than shuffled. */
export function fluencyOf(usage: Usage, terms: readonly Term[]): number {
  const sent = [null, ...terms, null].map((term) => project(usage, featuresOf(term)));
  const known = pairsIn(terms).filter((pair) => usage.pairs.has(pair));
  return logOddsOf(usage, activate(usage, sent)) + PER_KNOWN_PAIR * known.length;
}

let shipped: Usage | undefined;

export function shippedUsage(): Usage {
  if (shipped) return shipped;
  const stored = JSON.parse(readFileSync(resourcePath('headlines', 'usage.json'), 'utf8')) as Usage & {
    pairs: string[];
  };
  return (shipped = { ...stored, pairs: new Set(stored.pairs) });
}
