import { z } from 'zod';
import type { Seat } from '../types';
import { SEATS } from './limits';

const seat = z
  .int()
  .min(0)
  .max(SEATS.max - 1);

export const questionSchema = z.discriminatedUnion('topic', [
  z.object({ topic: z.literal('nudge') }),
  /** How the bots take a seat's list in this round, once it has been read to its end. */
  z.object({ topic: z.literal('reactions'), seat }),
  /** Step by step, once the votes are in. It is about the viewer's own list unless `seat` names another. */
  z.object({ topic: z.literal('review'), seat: seat.optional() }),
]);
export type Question = z.infer<typeof questionSchema>;

/** One step from the end of the seat's draft toward the next imposed word. */
export interface Nudge {
  /** The entry to add next, or null where there is nothing to add. */
  word: string | null;
  /** The imposed word that it leads to. */
  toward: string | null;
  /** The same, as a sentence for the player. */
  text: string;
}

export type Mood = 'laugh' | 'groan' | 'nod' | 'puzzled' | 'yawn' | 'heckle';

export interface Reaction {
  /** The bot that speaks, or null for a voice at the back where no other bot is seated. */
  seat: Seat | null;
  mood: Mood;
  text: string;
}

export interface ReviewedStep {
  from: string;
  to: string;
  /** A `trusted` step was not followed, and was taken for a private joke. */
  verdict: 'loved' | 'followed' | 'trusted' | 'lost';
  /** The bots that loved it. */
  lovedBy: Seat[];
  /** Why, in a short sentence. */
  note: string;
}

export interface Review {
  /** One for each pair of entries. Empty for a list on paper. */
  steps: ReviewedStep[];
  summary: string;
  /** The one thing that would most improve the next list. */
  tip: string;
}

export type Answer =
  | ({ topic: 'nudge' } & Nudge)
  /** One or two, and none for a list that has not been read to its end. */
  | { topic: 'reactions'; reactions: Reaction[] }
  | ({ topic: 'review' } & Review);
