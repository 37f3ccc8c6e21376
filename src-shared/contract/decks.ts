import { z } from 'zod';

/** Which decks are mixed for a table. */
export const deckChoiceSchema = z.object({
  builtIn: z.boolean(),
  own: z.array(z.string().max(64)).max(100),
});
export type DeckChoice = z.output<typeof deckChoiceSchema>;

export const deckParams = {};
export type DeckReplies = Record<never, never>;
