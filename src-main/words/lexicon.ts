import { readFileSync } from 'node:fs';
import { at } from '@shared/lists';
import { resourcePath } from '../resources';
import {
  decodeGraph,
  FIRST_SOUND_KIND,
  FORWARD_FLAG,
  KIND_MASK,
  LINK_KINDS,
  SENSE_SHIFT,
  TRAITS,
  VECTOR_BYTES,
  VECTOR_SCALE,
  type GraphArrays,
  type LinkKind,
  type Trait,
} from './format';
import { keyOf, singularsOf } from './spelling';

/** A word's place in the lexicon. The most familiar come first. */
export type Word = number;

export interface Link {
  to: Word;
  /** From 0 to 1, how readily people would make this step. */
  strength: number;
  kind: LinkKind;
  bySound: boolean;
  /** Written in this direction, so it reads naturally. */
  forward: boolean;
  /** Which meaning of the first word it uses, from 1; 0 where the lexicon knows only one. */
  sense: number;
}

/** The dot product of every two bytes of a vector. */
const BYTE_PRODUCTS = new Int16Array(2 ** 16).map(
  (_, pair) => ((pair >> 12) - 8) * (((pair >> 4) & 15) - 8) + (((pair >> 8) & 15) - 8) * ((pair & 15) - 8),
);

export class Lexicon {
  readonly labels: string[] = [];
  readonly keys: string[] = [];
  /** Bots say only the words before this one. */
  readonly sayable: number;
  private readonly byKey = new Map<string, Word>();

  /** Each line of `words` holds a key, its label where that differs, and any other spellings. */
  constructor(
    words: string,
    readonly graph: GraphArrays,
  ) {
    for (const line of words.trimEnd().split('\n')) {
      const [key = '', label, ...aliases] = line.split('\t');
      for (const spelling of [key, ...aliases]) this.byKey.set(spelling, this.keys.length);
      this.keys.push(key);
      this.labels.push(label || key);
    }
    this.sayable = this.keys.findLastIndex((_, word) => this.trait(word, 'familiar') > 0) + 1;
  }

  withKey(key: string): Word | undefined {
    return this.byKey.get(key);
  }

  /** Regardless of case, accents, spacing, an article or a plural ending. */
  find(text: string): Word | undefined {
    const key = keyOf(text);
    return [key, ...singularsOf(key)].map((form) => this.withKey(form)).find((word) => word !== undefined);
  }

  /** From 0 to 1. */
  trait(word: Word, trait: Trait): number {
    return this.graph.traits[word * TRAITS.length + TRAITS.indexOf(trait)]! / 255;
  }

  links(word: Word): Link[] {
    const first = at(this.graph.firstLink, word);
    return Array.from({ length: at(this.graph.firstLink, word + 1) - first }, (_, index) =>
      this.linkAt(first + index),
    );
  }

  link(from: Word, to: Word): Link | undefined {
    const { firstLink, target } = this.graph;
    for (let low = firstLink[from]!, high = firstLink[from + 1]!; low < high;) {
      const middle = (low + high) >> 1;
      if (target[middle] === to) return this.linkAt(middle);
      if (target[middle]! < to) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /** The cosine of the two words' vectors: about 0 for strangers, 0.7 and more for near twins. */
  similarity(a: Word, b: Word): number {
    const { vectors } = this.graph;
    let total = 0;
    for (let byte = 0; byte < VECTOR_BYTES; byte++)
      total += BYTE_PRODUCTS[(vectors[a * VECTOR_BYTES + byte]! << 8) | vectors[b * VECTOR_BYTES + byte]!]!;
    return total / VECTOR_SCALE ** 2;
  }

  private linkAt(index: number): Link {
    const flags = at(this.graph.flags, index);
    return {
      to: at(this.graph.target, index),
      strength: at(this.graph.strength, index) / 255,
      kind: at(LINK_KINDS, flags & KIND_MASK),
      bySound: (flags & KIND_MASK) >= FIRST_SOUND_KIND,
      forward: (flags & FORWARD_FLAG) !== 0,
      sense: flags >> SENSE_SHIFT,
    };
  }
}

export const loadLexicon = (): Lexicon =>
  new Lexicon(
    readFileSync(resourcePath('lexicon', 'words.tsv'), 'utf8'),
    decodeGraph(readFileSync(resourcePath('lexicon', 'graph.bin'))),
  );

let loaded: Lexicon | undefined;

/** Read on first need, once per thread. */
export const lexicon = (): Lexicon => (loaded ??= loadLexicon());
