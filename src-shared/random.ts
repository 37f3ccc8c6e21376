import { at } from './lists';

export interface Random {
  /** Uniform in [0, 1). */
  next(): number;
  /** A whole number in [0, bound). */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** One seed from several labels, so that each use of a seed gets a stream of its own. */
export function seedFrom(...labels: (string | number)[]): number {
  let hash = 0x9e3779b9;
  for (const character of labels.join('\0')) hash = mix(hash + (character.codePointAt(0) ?? 0) + 0x7f4a7c15);
  return hash;
}

/** A repeatable stream of numbers. Good for games; never for secrets. */
export function createRandom(seed: number): Random {
  let counter = seedFrom(seed);
  const next = (): number => mix((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
  const below = (bound: number): number => Math.floor(next() * bound);
  return {
    next,
    below,
    pick: (items) => at(items, below(items.length)),
    shuffled<T>(items: readonly T[]) {
      const order = [...items];
      for (let last = order.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [order[last], order[other]] = [order[other] as T, order[last] as T];
      }
      return order;
    },
  };
}
