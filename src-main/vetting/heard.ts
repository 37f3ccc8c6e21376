import { readFileSync } from 'node:fs';
import { range } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { resourcePath } from '../resources';

// heard.bin is a Bloom filter of every word and name that the sources list: enough to tell "Kevin" from "Kvenni".
const BITS = 2 ** 21;
const PROBES = 6;

const bitsOf = (token: string): number[] => range(PROBES).map((probe) => seedFrom(probe, token) % BITS);

export function encodeHeard(tokens: Iterable<string>): Uint8Array {
  const filter = new Uint8Array(BITS / 8);
  for (const token of tokens) for (const bit of bitsOf(token)) filter[bit >> 3]! |= 1 << (bit & 7);
  return filter;
}

let loaded: Uint8Array | undefined;

/** Whether a lower-case word exists in English print. About one made-up word in 200 passes too. */
export function isHeardOf(token: string): boolean {
  const filter = (loaded ??= readFileSync(resourcePath('lexicon', 'heard.bin')));
  return bitsOf(token).every((bit) => filter[bit >> 3]! & (1 << (bit & 7)));
}
