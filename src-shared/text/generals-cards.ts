import { rankOf, suitOf, type Card, type Rank, type Suit } from '../games/generals/cards';

export const SUIT_NAMES: Record<Suit, string> = { S: 'spades', H: 'hearts', C: 'clubs', D: 'diamonds' };
const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

export const rankName = (card: Card): string => RANK_NAMES[rankOf(card)] ?? rankOf(card);

/** "queen of hearts" */
export const cardName = (card: Card): string => `${rankName(card)} of ${SUIT_NAMES[suitOf(card)]}`;

export const supposedName = (card: Card): string => `${cardName(card)}, only supposed`;

const conjunction = new Intl.ListFormat('en-GB');
export const listOf = (items: readonly string[]): string => conjunction.format(items);

/** "the 4 of clubs and the ace of spades" */
export const cardList = (cards: readonly Card[]): string =>
  listOf(cards.map((card) => `the ${cardName(card)}`));
