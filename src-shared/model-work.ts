import { z } from 'zod';

export const MAX_WORK_TEXT = 1000;

/** One thing that a model wrote or judged for a game. It is public, and stays with the game's save. */
export const modelWorkSchema = z.object({
  /** Absent where the model was asked and the built-in bot stood in. */
  model: z.string().max(200).optional(),
  text: z.string().max(MAX_WORK_TEXT).optional(),
  /** The model's opinion, and how much it counted. */
  score: z.number().min(0).max(1).optional(),
  say: z.number().min(0).max(1).optional(),
});
export type ModelWork = z.output<typeof modelWorkSchema>;

/** By key. Hiding a line blanks only `text`, so a key holds nobody's words. */
export type KeptWork = Readonly<Record<string, ModelWork>>;

/** How far a model has got with writing for a table. */
export interface Writing {
  model: string;
  done: number;
  total: number;
}
