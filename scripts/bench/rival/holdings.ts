// A holding is one player's cards of one suit: a bit for each rank, the ace lowest.
import { range, sum } from '@shared/lists';
import { bitOf, cardNamed, RANK_COUNT, suitOf } from './cards';

export const HOLDING = (1 << RANK_COUNT) - 1;
export const SOLDIERS = (1 << 10) - 1;
export const FACES = HOLDING ^ SOLDIERS;
export const LEADS_TO_WIN = 3;

export const ranksIn = (holding: number): number[] =>
  range(RANK_COUNT).filter((rank) => (holding >> rank) & 1);
export const lowestRank = (holding: number): number => 31 - Math.clz32(holding & -holding);
export const highestRank = (holding: number): number => 31 - Math.clz32(holding);

/** 0 for none, then 1 to 3 for jack, queen and king. */
export const generalOf = (holding: number): number => highestRank(holding >> 10) + 1;

const tabulate = (value: (holding: number) => number): Int16Array =>
  Int16Array.from(range(HOLDING + 1), value);

export const PLATOONS = tabulate((holding) => ranksIn(holding & SOLDIERS).length);
export const SIZE = tabulate((holding) => sum(ranksIn(holding & SOLDIERS).map((rank) => rank + 1)));

const POWER = tabulate((holding) =>
  holding & SOLDIERS && holding & FACES ? 4 * SIZE[holding]! + generalOf(holding) : 0,
);

/** 1 if the first holding leads the suit, -1 if the second does, and 0 if neither is an army. */
export const lead = (own: number, other: number): number => Math.sign(POWER[own]! - POWER[other]!) | 0;

/** The cards of which one must go, just after a card has joined the holding. */
export function surplus(holding: number): number {
  if (PLATOONS[holding]! > 3) return holding & SOLDIERS;
  const faces = holding & FACES;
  return faces & (faces - 1) ? faces : 0;
}

const without = (choose: (cards: number) => number): Int16Array =>
  tabulate((holding) => (surplus(holding) ? holding ^ (1 << choose(surplus(holding))) : holding));

// A stronger army never costs its owner a lead, so the search tries only these two ways to discard.
export const STRONGEST = without(lowestRank);
export const WEAKEST = without(highestRank);

/** The four holdings that some named cards make. */
export function holdingsOf(names: readonly string[]): number[] {
  const holdings = [0, 0, 0, 0];
  for (const card of names.map(cardNamed)) holdings[suitOf(card)]! |= bitOf(card);
  return holdings;
}
