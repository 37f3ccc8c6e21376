import { readFileSync } from 'node:fs';
import { at } from '@shared/lists';
import { resourcePath } from '../resources';
import {
  decodeGraph,
  EMPTY_SLOT,
  FIRST_SOUND_KIND,
  FORWARD_FLAG,
  KIND_MASK,
  LINK_KINDS,
  SENSE_SHIFT,
  slotOf,
  SLOTS,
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

export class Lexicon {
  readonly size: number;
  /** Bots say only the words before this one. */
  readonly sayable: number;
  /** Each holds a key, then its label where that differs, then any other spellings, with tabs between. */
  private readonly lines: string[];

  constructor(
    words: string,
    readonly graph: GraphArrays,
  ) {
    this.lines = words.trimEnd().split('\n');
    this.size = this.lines.length;
    this.sayable = this.traitOfAll('familiar').indexOf(0);
  }

  key(word: Word): string {
    const line = at(this.lines, word);
    const tab = line.indexOf('\t');
    return tab < 0 ? line : line.slice(0, tab);
  }

  label(word: Word): string {
    const [key = '', label] = at(this.lines, word).split('\t');
    return label || key;
  }

  withKey(key: string): Word | undefined {
    const { slots } = this.graph;
    for (let slot = slotOf(key); slots[slot] !== EMPTY_SLOT; slot = (slot + 1) % SLOTS) {
      const word = at(slots, slot);
      if (at(this.lines, word).split('\t').toSpliced(1, 1).includes(key)) return word;
    }
    return undefined;
  }

  /** Regardless of case, accents, spacing, an article or a plural ending. */
  find(text: string): Word | undefined {
    const key = keyOf(text);
    return [key, ...singularsOf(key)].map((form) => this.withKey(form)).find((word) => word !== undefined);
  }

  /** From 0 to 1. */
  trait(word: Word, trait: Trait): number {
    return this.graph.traits[TRAITS.indexOf(trait) * this.size + word]! / 255;
  }

  /** By word, from 0 to 255. */
  traitOfAll(trait: Trait): Uint8Array {
    const start = TRAITS.indexOf(trait) * this.size;
    return this.graph.traits.subarray(start, start + this.size);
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
    for (let byte = 0; byte < VECTOR_BYTES; byte++) {
      const first = vectors[a * VECTOR_BYTES + byte]!;
      const second = vectors[b * VECTOR_BYTES + byte]!;
      total += ((first >> 4) - 8) * ((second >> 4) - 8) + ((first & 15) - 8) * ((second & 15) - 8);
    }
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
