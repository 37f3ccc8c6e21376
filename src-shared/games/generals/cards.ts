export const SUITS = ['S', 'H', 'C', 'D'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const suitOf = (card: Card): Suit => card.slice(-1) as Suit;
export const rankOf = (card: Card): Rank => card.slice(0, -1) as Rank;

/** From 1 for an ace to 13 for a king. */
export const valueOf = (card: Card): number => RANKS.indexOf(rankOf(card)) + 1;

export const isGeneral = (card: Card): boolean => valueOf(card) > 10;
export const isRed = (suit: Suit): boolean => suit === 'H' || suit === 'D';

export const without = (cards: readonly Card[], gone: readonly Card[]): Card[] =>
  cards.filter((card) => !gone.includes(card));
