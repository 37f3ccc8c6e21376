import { RANKS, SUITS, suitOf, valueOf, type Card } from '@shared/games/generals/cards';
import { at } from '@shared/lists';

/** A card as 16 × suit + rank, the ace being rank 0. A set of cards of one suit is a mask, one bit a rank. */
export type Code = number;

export const NONE: Code = 63;
/** A Paratrooper that is held, but not known to the player who is thinking. */
export const HIDDEN: Code = 62;

export const RANK_COUNT = 13;
export const WHOLE_SUIT = 0x1fff;
export const SOLDIERS = 0x03ff;
export const GENERALS = 0x1c00;

export const codeOf = (card: Card): Code => 16 * SUITS.indexOf(suitOf(card)) + valueOf(card) - 1;
export const cardOf = (code: Code): Card => `${at(RANKS, code & 15)}${at(SUITS, code >> 4)}`;

export const bitOf = (code: Code): number => 1 << (code & 15);
export const lowestBit = (mask: number): number => mask & -mask;
export const highestRank = (mask: number): number => 31 - Math.clz32(mask);
export const highestBit = (mask: number): number => 1 << highestRank(mask);

/** By mask: how many cards it holds, and the sum of its soldiers. */
export const COUNT = new Uint8Array(WHOLE_SUIT + 1);
export const SIZE = new Uint8Array(WHOLE_SUIT + 1);
/** By mask: orders armies by size and then by general. It is 0 for a force that is no army. */
export const STRENGTH = new Uint8Array(WHOLE_SUIT + 1);

for (let mask = 1; mask <= WHOLE_SUIT; mask++) {
  const rank = highestRank(mask);
  const rest = mask ^ (1 << rank);
  const size = SIZE[rest]! + (rank < 10 ? rank + 1 : 0);
  COUNT[mask] = COUNT[rest]! + 1;
  SIZE[mask] = size;
  STRENGTH[mask] = size > 0 && rank >= 10 ? 4 * size + rank - 9 : 0;
}

export const NOBODY = 3;

/** Which of three forces leads their suit, or `NOBODY`. In a game of two sides the third is empty. */
export function leaderOf(first: number, second: number, third: number): number {
  const a = STRENGTH[first]!;
  const b = STRENGTH[second]!;
  const c = STRENGTH[third]!;
  if (a > b && a > c) return 0;
  if (b > c) return 1;
  return c > 0 ? 2 : NOBODY;
}

/** The cards of which one must go when `bit` joins a force; 0 if there is room. */
export function overflow(force: number, bit: number, soldierLimit: number): number {
  if (bit & GENERALS) return force & GENERALS ? (force & GENERALS) | bit : 0;
  return COUNT[force & SOLDIERS]! < soldierLimit ? 0 : (force & SOLDIERS) | bit;
}

/** A force after its owner adds a card, and discards the weakest if one must go. */
export const reinforced = (force: number, bit: number, soldierLimit: number): number =>
  (force | bit) ^ lowestBit(overflow(force, bit, soldierLimit));

/** A force after a rival adds a card, and discards the strongest if one must go. */
export function sabotaged(force: number, bit: number, soldierLimit: number): number {
  const choices = overflow(force, bit, soldierLimit);
  return (force | bit) ^ (choices === 0 ? 0 : highestBit(choices));
}
