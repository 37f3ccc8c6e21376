import { z } from 'zod';
import { GAME_IDS, type GameId } from '../games/types';
import { MAX_GAME_FILE_LENGTH } from './snapshot';
import { occupantSchema, seatSchema, tableIdSchema } from './tables';

export const finishedGameSchema = z.object({
  id: tableIdSchema,
  game: z.enum(GAME_IDS),
  occupants: z.array(occupantSchema),
  /** By seat, in a game whose seats changed hands. */
  authors: z.array(z.record(z.string(), occupantSchema)).optional(),
  startedAt: z.number(),
  winners: z.array(seatSchema),
  turns: z.number(),
  practice: z.boolean(),
  imported: z.boolean(),
});
export type FinishedGame = z.output<typeof finishedGameSchema>;

/** How the people here have done at tables with one bot. Games that both won, or neither, count only as played. */
export const botRecordSchema = z.object({
  game: z.enum(GAME_IDS),
  bot: z.string(),
  played: z.int(),
  won: z.int(),
  lost: z.int(),
});
export type BotRecord = z.output<typeof botRecordSchema>;

const oneGame = z.object({ id: tableIdSchema });

export const historyParams = {
  'history.list': z.object({ games: z.array(z.enum(GAME_IDS)), skip: z.int().min(0).default(0) }),
  'history.keepsake': oneGame,
  'history.export': oneGame,
  'history.import': z.object({ name: z.string().max(300), text: z.string().max(MAX_GAME_FILE_LENGTH) }),
};

export interface HistoryReplies {
  /** One page, latest first. */
  'history.list': { games: FinishedGame[]; totals: Partial<Record<GameId, number>>; records: BotRecord[] };
  /** The public view of the final position. */
  'history.keepsake': unknown;
  'history.export': string;
  'history.import': { id: string; finished: boolean };
}
