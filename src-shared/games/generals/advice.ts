import { z } from 'zod';
import type { Seat } from '../types';
import { DECK, type Card } from './cards';
import type { Claim } from './claims';
import type { Turn } from './contract';
import type { LineStep } from './line';
import type { Tactic } from './tactics';

// The contract imports this file, so its schemas cannot be borrowed here.
const cardSchema = z.enum(DECK);
const originSchema = z.union([cardSchema, z.literal('paratrooper')]).nullable();
const playedSchema: z.ZodType<Turn> = z.strictObject({
  take: originSchema,
  give: originSchema,
  target: z.int().min(0).max(2).nullable(),
  discards: z.array(cardSchema).max(2),
});

export const questionSchema = z.discriminatedUnion('topic', [
  /** For a seat that is due to draft or to move. */
  z.strictObject({ topic: z.literal('hint') }),
  /** For the mover's view of one position in a finished game. */
  z.strictObject({ topic: z.literal('review'), played: playedSchema }),
  /** For any seat's view of a finished game, just after a turn. */
  z.strictObject({ topic: z.literal('account') }),
]);
export type Question = z.infer<typeof questionSchema>;

/** A claim, and the sentence that says it. */
export interface Point {
  claim: Claim;
  words: string;
}

/** A turn that the coach recommends. */
export interface Explanation {
  /** What to do, in a sentence. */
  summary: string;
  /** Why, in a few sentences. */
  reason: string;
  /** What the reason rests on. */
  points: Point[];
  tactics: Tactic[];
  /** The turn and its likely sequel. */
  line: LineStep[];
}

/** Chances run from 0 to 1, are those of the viewer's side, and assume strong play from everyone. */
export interface Hint extends Explanation {
  topic: 'hint';
  action: { type: 'keep'; card: Card } | { type: 'turn'; turn: Turn };
  chance: number;
}

export type Verdict = 'best' | 'fine' | 'mistake' | 'blunder';

export interface Review extends Explanation {
  topic: 'review';
  /** With the best turn. */
  chance: number;
  /** With the turn that was played; never above `chance`. */
  playedChance: number;
  /** Every side's chance after the turn that was played, for a graph. */
  chances: number[];
  /** A mistake or a blunder is a turning point. */
  verdict: Verdict;
  /** The played turn itself where nothing was clearly better. */
  best: Turn;
}

/** One turn and the draw before it. Every chance is the viewer's side's, from what the viewer knew at the time. */
export interface Account {
  topic: 'account';
  mover: Seat;
  /** The viewer's own, before the turn. */
  paratrooper: Card | null;
  /** The New Recruits that came just before the turn, with what to say if they raised or lowered the chance. */
  draw: { cards: Card[]; rise: Point[]; fall: Point[] } | null;
  before: number;
  after: number;
  /** What took the chance from `before` to `after`. It is the draw where the news was a Paratrooper. */
  cause: Cause;
  verdict: Verdict;
  /** The turn that was played, in a sentence. */
  played: string;
  /** What it achieved or, after an error, what was wrong with it. */
  points: Point[];
  tactics: Tactic[];
  better: (Explanation & { turn: Turn; chance: number }) | null;
}

export type Cause = 'error' | 'good-move' | 'draw';

export type Answer = Hint | Review | Account;
