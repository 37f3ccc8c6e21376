import { z } from 'zod';
import { DECK, type Card } from './cards';
import type { Turn } from './contract';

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
]);
export type Question = z.infer<typeof questionSchema>;

/** Chances run from 0 to 1, are those of the viewer's side, and assume strong play from everyone. */
export interface Hint {
  topic: 'hint';
  action: { type: 'keep'; card: Card } | { type: 'turn'; turn: Turn };
  chance: number;
  /** What to do, in a sentence. */
  summary: string;
  /** Why, in a sentence. */
  reason: string;
}

export type Verdict = 'best' | 'fine' | 'mistake' | 'blunder';

export interface Review {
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
  /** The best turn, in a sentence. */
  summary: string;
  /** Why it is best, in a sentence. */
  reason: string;
}

export type Answer = Hint | Review;
