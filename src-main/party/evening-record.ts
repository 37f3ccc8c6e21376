import { z } from 'zod';
import { occupantSchema, tableIdSchema } from '@shared/contract/tables';
import type { EveningGame } from '@shared/evening';
import { GAME_IDS } from '@shared/games/types';
import { HIGHLIGHT_KINDS } from '@shared/highlights';

const occupants = z.array(occupantSchema);

export const eveningGameSchema: z.ZodType<EveningGame> = z.object({
  id: tableIdSchema,
  game: z.enum(GAME_IDS),
  endedAt: z.number(),
  players: occupants,
  winners: occupants,
  highlights: z.array(
    z.object({
      kind: z.enum(HIGHLIGHT_KINDS),
      words: z.array(z.string()),
      about: z.string().nullable(),
      by: occupants,
      count: z.int().nullable(),
    }),
  ),
  seers: occupants,
});
