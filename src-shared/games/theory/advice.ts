import { z } from 'zod';

export const questionSchema = z.object({ topic: z.literal('nudge') });
export type Question = z.infer<typeof questionSchema>;

/** One step from the end of the seat's draft toward the next imposed word. */
export interface Answer {
  /** The entry to add next, or null where there is nothing to add. */
  word: string | null;
  /** The imposed word that it leads to. */
  toward: string | null;
  /** The same, as a sentence for the player. */
  text: string;
}
