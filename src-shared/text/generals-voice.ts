// The words that the coach's sentences are made of. It speaks to one seat, as "you".
import { DECK, suitOf, type Card, type Suit } from '../games/generals/cards';
import type { Rules, Side } from '../games/generals/contract';
import type { Viewer } from '../games/types';
import { cardName, listOf, rankName, SUIT_NAMES } from './generals-cards';

export interface Listener {
  rules: Rules;
  you: Side;
  seat: Viewer;
}

export interface Voice extends Listener {
  /** The side whose turn the claims are about. */
  mover: Side;
  round: number;
  /** The claims say what was wrong with the turn. */
  isFault: boolean;
}

export interface Person {
  they: string;
  them: string;
  their: string;
  /** The ending of a verb in the present tense. */
  s: string;
}

const YOU: Person = { they: 'you', them: 'you', their: 'your', s: '' };
const THEY: Person = { they: 'they', them: 'them', their: 'their', s: '' };
const named = (name: string): Person => ({ they: name, them: name, their: `${name}’s`, s: 's' });
export const PARTNER = named('your partner');

export function personOf(side: Side, { rules, you }: Listener): Person {
  if (side === you) return YOU;
  if (rules.sideCount === 2) return THEY;
  return named(side === (you + 1) % rules.sideCount ? 'the next player' : 'the previous player');
}

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
export const eitherOf = (items: readonly string[]): string => either.format(items);

export const the = (card: Card): string => `the ${cardName(card)}`;
export const suitName = (card: Card): string => SUIT_NAMES[suitOf(card)];
export const suitList = (suits: readonly Suit[]): string => listOf(suits.map((suit) => SUIT_NAMES[suit]));
export const sentence = (words: string): string => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;

/** "the jack or queen of hearts or the 4 of clubs" */
export function cardsBySuit(cards: readonly Card[], join: (items: readonly string[]) => string): string {
  return join(
    [...new Set(cards.map(suitOf))].map((suit) => {
      const ranks = DECK.filter((card) => cards.includes(card) && suitOf(card) === suit).map(rankName);
      return `the ${join(ranks)} of ${SUIT_NAMES[suit]}`;
    }),
  );
}
