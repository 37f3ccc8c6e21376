import type { Card, Suit } from '@shared/games/generals/cards';
import type { Move, Options, Position, Side } from '@shared/games/generals/contract';
import type { Seat } from '@shared/games/types';

/** Something that the whole table saw. */
export type Event =
  | { kind: 'kept'; seat: Seat }
  | { kind: 'starter'; seat: Seat; flip: Card | null }
  | { kind: 'dealt'; bootCamp: Card[]; recruits: Card[] }
  | { kind: 'move'; move: Move; position: Position }
  | { kind: 'threat' | 'win'; side: Side; suits: Suit[] }
  | { kind: 'draw' };

export interface Hand {
  offer: Card[];
  /** Null before it is chosen and after it is played. */
  paratrooper: Card | null;
}

export interface GeneralsState {
  options: Options;
  phase: 'draft' | 'play' | 'over';
  /** The deck gives its size. */
  position: Omit<Position, 'deckSize'>;
  /** In no order: chance picks each card as it is drawn. */
  deck: Card[];
  /** By seat. */
  hands: Hand[];
  seen: Card[];
  starter: Seat | null;
  flip: Card | null;
  winner: Side | null;
  events: Event[];
}

export const positionOf = (state: GeneralsState): Position => ({
  ...state.position,
  deckSize: state.deck.length,
});

export const noting = (state: GeneralsState, ...events: Event[]): GeneralsState => ({
  ...state,
  events: [...state.events, ...events],
});
