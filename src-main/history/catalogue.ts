import { join } from 'node:path';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { z } from 'zod';
import type { Reply } from '@shared/contract';
import { botRecordSchema, finishedGameSchema, type FinishedGame } from '@shared/contract/history';
import { occupantSchema } from '@shared/contract/tables';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { sum } from '@shared/lists';
import type { Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';
import { inSlices, type Slices } from '../storage/slices';
import type { TableStore } from '../storage/table-store';
import { stakeOf, stakeSchema } from '../table/stake';
import { Timeline } from '../table/timeline';
import { recordsOf } from './records';

export const PAGE_SIZE = 20;

const indexedSchema = finishedGameSchema.extend({
  /** Who sat down to it, where a seat changed hands later. */
  began: z.array(occupantSchema).optional(),
  stake: stakeSchema.optional(),
});
export type IndexedGame = z.output<typeof indexedSchema>;

const listed = ({ began, stake, ...game }: IndexedGame): FinishedGame => game;

const overviewSchema = z.object({
  /** The store's stamp when this was made. */
  stamp: z.number(),
  /** The first page of each game. */
  latest: z.array(finishedGameSchema),
  totals: z.partialRecord(z.enum(GAME_IDS), z.int()),
  records: z.array(botRecordSchema),
});
type Overview = z.output<typeof overviewSchema>;

function overviewOf(games: IndexedGame[], stamp: number): Overview {
  const byGame = GAME_IDS.map((id) => [id, games.filter(({ game }) => game === id)] as const);
  const firstPages = new Set(byGame.flatMap(([, played]) => played.slice(0, PAGE_SIZE)));
  return {
    stamp,
    latest: games.filter((game) => firstPages.has(game)).map(listed),
    totals: Object.fromEntries(byGame.map(([id, played]) => [id, played.length])),
    records: recordsOf(games),
  };
}

/**
 * Two caches over the finished games: an index of them all, and an overview small enough that History opens
 * in the same time however many there are. Either is made again from the games when it is missing, behind or of an earlier version.
 */
export class Catalogue {
  private readonly index: JsonFile<IndexedGame[]>;
  private readonly overview: JsonFile<Overview | null>;
  private refreshing: Promise<unknown> = Promise.resolve();
  /** The index as it was last read or made, which every question about a player goes through. */
  private inMemory: { stamp: number; games: IndexedGame[] } | null = null;
  private closed = false;

  constructor(
    home: string,
    private readonly store: TableStore,
    notify: Notify,
  ) {
    const path = (name: string): string => join(home, 'history', `${name}.json`);
    this.index = new JsonFile(
      path('index'),
      { version: 3, schema: z.array(indexedSchema), empty: [], upgrade: () => [] },
      notify,
    );
    this.overview = new JsonFile(
      path('overview'),
      { version: 3, schema: overviewSchema.nullable(), empty: null, upgrade: () => null },
      notify,
    );
  }

  async page(wanted: GameId[], skip: number): Promise<Reply<'history.list'>> {
    await this.refreshing;
    const cached = skip === 0 ? this.overview.read() : null;
    const { games, overview } =
      cached?.stamp === this.store.finishedStamp()
        ? { games: cached.latest, overview: cached }
        : await this.refresh();
    const { totals, records } = overview;
    return {
      games: games
        .filter(({ game }) => wanted.includes(game))
        .slice(skip, skip + PAGE_SIZE)
        .map(listed),
      totals,
      records,
    };
  }

  /** Every finished game, latest first. A launch must not wait for it. */
  async all(): Promise<IndexedGame[]> {
    await this.refreshing;
    const stamp = this.store.finishedStamp();
    if (this.inMemory?.stamp === stamp) return this.inMemory.games;
    const overview = this.overview.read();
    const games = overview?.stamp === stamp ? this.index.read() : null;
    if (!overview || games?.length !== sum(Object.values(overview.totals)))
      return (await this.refresh()).games;
    this.inMemory = { stamp, games };
    return games;
  }

  /** The latest of a game that were begun before a given time. */
  async before(wanted: GameId, time: number, count: number): Promise<FinishedGame[]> {
    const among = (games: FinishedGame[]): FinishedGame[] =>
      games.filter(({ game, startedAt }) => game === wanted && startedAt < time).slice(0, count);
    const { games, totals } = await this.page([wanted], 0);
    const found = among(games);
    return found.length === count || games.length >= (totals[wanted] ?? 0) ? found : among(this.index.read());
  }

  refresh(): Promise<{ games: IndexedGame[]; overview: Overview }> {
    const refreshed = this.refreshing.then(() => this.rebuild());
    this.refreshing = refreshed.catch((error: unknown) =>
      console.error('History could not be indexed:', error),
    );
    return refreshed;
  }

  /** For a game whose file has changed, which is then read again. */
  forget(id: string): void {
    if (!this.store.finishedIds().includes(id)) return;
    this.refreshing = this.refreshing.then(() => {
      this.inMemory = null;
      this.overview.remove();
      this.index.update((games) => games.filter((game) => game.id !== id));
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.refreshing;
  }

  private async rebuild(): Promise<{ games: IndexedGame[]; overview: Overview }> {
    // Whoever finished the game is told first.
    await yieldToOthers();
    const stamp = this.store.finishedStamp();
    const known = new Map(this.index.read().map((game) => [game.id, game]));
    const games: IndexedGame[] = [];
    for (const id of this.store.finishedIds()) {
      if (this.closed) break;
      const game = known.get(id) ?? (await inSlices(this.describe(id)));
      if (game) games.push(game);
      if (!known.has(id)) await yieldToOthers();
    }
    games.sort((a, b) => b.startedAt - a.startedAt);
    const overview = overviewOf(games, stamp);
    this.inMemory = { stamp, games };
    // Where the caches cannot be written, History still works, only more slowly.
    if (!this.closed && this.index.update(() => games).ok) this.overview.update(() => overview);
    return { games, overview };
  }

  private *describe(id: string): Slices<IndexedGame | null> {
    const log = yield* this.store.readListed(id);
    const replayed = log && (yield* Timeline.replaying(log));
    const timeline = replayed?.ok ? replayed.value : null;
    if (!timeline?.outcome) {
      if (log) this.unshelve(id);
      return null;
    }
    const { game, startedAt, imported } = timeline.header;
    const authors = timeline.seats.map((seat) => timeline.seating.authorsOf(seat));
    const stake = stakeOf(timeline.record);
    const changedHands = timeline.events.some(({ type }) => type === 'seat');
    return {
      id,
      game,
      startedAt,
      imported,
      occupants: [...timeline.occupants],
      ...(authors.some((named) => Object.keys(named).length > 0) && { authors }),
      ...(changedHands && { began: timeline.header.occupants }),
      ...(stake && { stake }),
      practice: timeline.practice,
      ...timeline.outcome,
    };
  }

  /** Damage took this game's ending. It goes back among the unfinished ones, where opening it saves what is left. */
  private unshelve(id: string): void {
    const file = this.store.open(id);
    if (!file.ok) return;
    file.value.shelve(false);
    file.value.close();
  }
}
