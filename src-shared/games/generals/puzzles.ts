import type { Card } from './cards';
import type { Position, Rules } from './contract';

export const GOALS = ['win-now', 'win-in-two', 'survive'] as const;
export type Goal = (typeof GOALS)[number];

/** With this many cards in the deck, no reshuffle can come before the solver's second turn. */
export const WIN_IN_TWO_DECK = 4;

/** Proofs cover the published game for two. Fair Start changes only the deal. */
export const isProvable = (rules: Rules): boolean =>
  rules.seatCount === 2 && !rules.airdrop && !rules.lastStand;

/** All that the player to move knows. */
export interface Setting {
  position: Position;
  /** The mover's own. */
  paratrooper: Card | null;
  /** Every card that was ever face up, and so is not the opponent's Paratrooper. */
  seen: Card[];
}
