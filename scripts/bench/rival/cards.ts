import { at, range } from '@shared/lists';

const SUITS = 'SHDC';
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

export const RANK_COUNT = RANKS.length;

/** A card is its suit times 16, plus its rank from 0 for the ace. */
export const suitOf = (card: number): number => card >> 4;
export const rankOf = (card: number): number => card & 15;
export const bitOf = (card: number): number => 1 << (card & 15);

export const CARDS: readonly number[] = range(64).filter((card) => rankOf(card) < RANK_COUNT);

export const nameOf = (card: number): string => at(RANKS, rankOf(card)) + at(SUITS, suitOf(card));

const BY_NAME = new Map(CARDS.map((card) => [nameOf(card), card]));

export function cardNamed(name: string): number {
  const card = BY_NAME.get(name);
  if (card === undefined) throw new Error(`"${name}" is not a card`);
  return card;
}
