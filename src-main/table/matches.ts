import { join } from 'node:path';
import { z } from 'zod';
import type { TableSummary } from '@shared/contract/snapshot';
import { occupantSchema, seatSchema, seriesSchema, tableIdSchema } from '@shared/contract/tables';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { accept, type Result } from '@shared/result';
import { matchScore } from '@shared/series';
import type { Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';
import { derivedTableId, type TableStore } from '../storage/table-store';
import type { Timeline } from './timeline';

/** A match's latest game. A game that a later release added is kept, but not listed. */
const matchSchema = z.object({
  id: tableIdSchema,
  game: z.string(),
  occupants: z.array(occupantSchema),
  updatedAt: z.number(),
  series: seriesSchema,
  outcome: z.object({ winners: z.array(seatSchema), turns: z.number() }),
});
type Match = z.output<typeof matchSchema>;

/** The same whoever asks and however often, so that a match's next game is dealt once. */
export const nextGameId = (game: GameId, id: string): string => derivedTableId(game, `after ${id}`);

export function matchGoesOn({ header: { series }, occupants, outcome }: Timeline): boolean {
  if (series?.kind !== 'bestOf') return series !== null;
  return matchScore(series, occupants.length, outcome).champions.length === 0;
}

/** The matches that are between two games, and so have no unfinished table to stand for them. */
export class Matches {
  private readonly file: JsonFile<Match[]>;

  constructor(
    home: string,
    private readonly store: TableStore,
    notify: Notify,
  ) {
    const format = { version: 1, schema: z.array(matchSchema), empty: [] };
    this.file = new JsonFile<Match[]>(join(home, 'matches.json'), format, notify);
  }

  list(): TableSummary[] {
    return this.file.read().flatMap((match) => {
      const game = GAME_IDS.find((known) => known === match.game);
      // A kill can fall between dealing the next game and taking the match off this list.
      const waits = game && this.store.has(match.id) && !this.store.has(nextGameId(game, match.id));
      return waits ? { ...match, game, tutorial: false, betweenGames: true } : [];
    });
  }

  gameEnded(id: string, timeline: Timeline): Result<unknown> {
    const { game, series } = timeline.header;
    const { outcome } = timeline;
    if (!series || !outcome || !matchGoesOn(timeline)) return accept(null);
    const match = { id, game, occupants: [...timeline.occupants], updatedAt: Date.now(), series, outcome };
    return this.file.update((matches) => [...matches.filter((other) => other.id !== id), match]);
  }

  has(id: string): boolean {
    return this.file.read().some((match) => match.id === id);
  }

  end(id: string): Result<unknown> {
    if (!this.has(id)) return accept(null);
    return this.file.update((matches) => matches.filter((match) => match.id !== id));
  }
}
