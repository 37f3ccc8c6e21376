import { z } from 'zod';
import type { GameTypes, Seat, Viewer } from '../types';
import type { Answer, Question } from './advice';
import { DECK, type Card, type Suit } from './cards';

export const cardSchema = z.enum(DECK, 'Expected a card such as AS, 10D or QH');

/** The number of seats picks the rest: three play each for themselves, and four play two against two. */
export const optionsSchema = z.strictObject({
  fairStart: z.boolean().default(false),
  airdrop: z.boolean().default(false),
  lastStand: z.boolean().default(false),
  /** Null leaves it to the colour flip. */
  starter: z.int().min(0).max(3).nullable().default(null),
  hints: z.boolean().default(true),
});
export type Options = z.infer<typeof optionsSchema>;

const originSchema = z.union(
  [cardSchema, z.literal('paratrooper')],
  'Expected a Boot Camp card or "paratrooper"',
);
/** Where a placed card comes from: Boot Camp, or the mover's secret. */
export type Origin = z.infer<typeof originSchema>;

/**
 * A basic turn names two Boot Camp cards. A Paratrooper turn has "paratrooper" as its take or its give, and
 * null as the other, which under Airdrop is a Boot Camp card instead.
 */
export const turnSchema = z.strictObject({
  take: originSchema.nullable(),
  give: originSchema.nullable(),
  /** The side that gets the give; null without one. */
  target: z.int().min(0).max(2).nullable(),
  discards: z.array(cardSchema).max(2),
});
export type Turn = z.infer<typeof turnSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('keep'), card: cardSchema }),
  z.strictObject({ type: z.literal('turn'), turn: turnSchema }),
]);
export type Action = z.infer<typeof actionSchema>;

/** Who owns a set of armies. It is the seat, except that with four, seats 0 and 2 face seats 1 and 3. */
export type Side = number;

export interface Rules {
  seatCount: number;
  sideCount: number;
  /** The most number cards that a side may keep in one suit. */
  soldierLimit: number;
  frontsToWin: number;
  airdrop: boolean;
  lastStand: boolean;
}

/** All that lies open on the table. */
export interface Position {
  rules: Rules;
  /** Each side's cards, in the order that they arrived. */
  armies: Card[][];
  bootCamp: Card[];
  recruits: Card[];
  discard: Card[];
  deckSize: number;
  /** Which seats still hold their Paratrooper. */
  paratroopers: boolean[];
  mover: Seat;
  turnsPlayed: number;
}

/** One side's cards of one suit. It is an army only with both a general and a soldier. */
export interface Force {
  general: Card | null;
  size: number;
  isArmy: boolean;
}

export interface Front {
  suit: Suit;
  /** By side. */
  forces: Force[];
  leader: Side | null;
  /** The leader's size less that of the next army, if any: 0 where the generals break a tie. */
  margin: number;
}

export interface LegalTurn {
  turn: Turn;
  /** For the mover, at once. */
  result: 'win' | 'loss' | null;
  /** As the turn leaves them. */
  fronts: Front[];
}

export interface Placement {
  card: Card;
  side: Side;
  paratrooper: boolean;
}

/** A turn that was played, as everyone saw it. */
export interface Move {
  seat: Seat;
  /** The take comes before the give. */
  placed: Placement[];
  discards: Card[];
  /** The new New Recruits. */
  drawn: Card[];
  reshuffled: boolean;
}

/** A turn with the table on which it was played. */
export interface EarlierTurn {
  position: Position;
  placed: Placement[];
}

export type Ask = { kind: 'draft'; choices: Card[] } | { kind: 'turn'; turns: LegalTurn[] };

export interface GeneralsView {
  seat: Viewer;
  phase: 'draft' | 'play' | 'over';
  options: Options;
  position: Position;
  /** In the order of `SUITS`. */
  fronts: Front[];
  /** Every card that was ever face up. A hidden Paratrooper is never one of them. */
  seen: Card[];
  /** The viewer's three draft cards. The two that went back are in nobody else's hand. */
  offer: Card[];
  /** The viewer's own, until it is played. */
  paratrooper: Card | null;
  /** Null until it is settled. */
  starter: Seat | null;
  /** The card whose colour chose the starter: black for side 0, red for side 1. */
  flip: Card | null;
  last: Move | null;
  /** For a viewer whose turn it is: the latest turns, in the order played. */
  earlier: EarlierTurn[];
  /** Under Last Stand, the sides that win unless the reply breaks their lead. */
  threats: Side[];
  winner: Side | null;
  /** What the viewer is asked to do. */
  ask: Ask | null;
}

export interface GeneralsTypes extends GameTypes {
  options: Options;
  action: Action;
  view: GeneralsView;
  /** The parts of a turn that have been chosen so far. */
  draft: Turn;
  feedback: { canFinish: boolean };
  question: Question;
  answer: Answer;
}
