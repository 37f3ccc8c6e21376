import { join } from 'node:path';
import { z } from 'zod';
import { bestListSchema, bestSquareSchema, type Bests } from '@shared/contract/profiles';
import type { Verdict } from '@shared/games/scorpion/advice';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import type { View as TheoryView } from '@shared/games/theory/contract';
import { range } from '@shared/lists';
import type { KeptWork } from '@shared/model-work';
import { version } from '../../package.json';
import { oneAtATime } from '../service/one-at-a-time';
import type { Basics } from '../service/service';
import { JsonFile } from '../storage/json-file';
import type { TableStore } from '../storage/table-store';
import type { Saves } from '../table/saves';
import type { OwnGame } from './results';

const SHOWN = 3;
/** How many games are read between two savings of the cache. */
const BATCH = 200;

const meritSchema = z.object({
  /** The game file's, which changes when a line in it is hidden. */
  revision: z.string().optional(),
  square: bestSquareSchema.optional(),
  /** By seat, for the people. */
  lists: z.array(bestListSchema.nullable()).optional(),
});
type Merit = z.output<typeof meritSchema>;

/** Another release has another editor, so its scores are not used. */
const cacheSchema = z.object({ release: z.string(), games: z.record(z.string(), meritSchema) });

function bestListOf({ past, round }: TheoryView, seat: number): z.output<typeof bestListSchema> | null {
  const lists = [...past, round].flatMap(({ conspiracy, lists, votes }) => {
    const entries = lists.find((list) => list.seat === seat)?.entries ?? [];
    const won = votes?.filter((vote) => vote.for === seat).length ?? 0;
    if (!votes || won === 0 || entries.length === 0) return [];
    return {
      title: conspiracy.title,
      entries: entries.map(({ text }) => text),
      votes: won,
      voters: votes.length - 1,
    };
  });
  return lists.sort((a, b) => b.votes - a.votes)[0] ?? null;
}

/** Finds a player's best squares and lists. Each game is read once, and only when a Record asks. */
export class BestFinder {
  private readonly cache: JsonFile<z.output<typeof cacheSchema>>;
  private readonly inTurn = oneAtATime();
  private readonly lifetime = new AbortController();

  constructor(
    private readonly basics: Basics,
    private readonly store: TableStore,
    private readonly saves: Saves,
  ) {
    const format = { version: 1, schema: cacheSchema, empty: { release: version, games: {} } };
    this.cache = new JsonFile(join(basics.home, 'history', 'bests.json'), format, basics.notify);
  }

  /** Of equal ones, the latest come first. */
  async among(games: OwnGame[]): Promise<Bests> {
    const counted = games.filter(({ game, practice }) => game !== 'generals' && !practice);
    const merits = await this.inTurn(() => this.meritsOf(counted));
    const squares = counted.flatMap(({ id, startedAt }) => {
      const square = merits.get(id)?.square;
      return square ? { id, startedAt, ...square } : [];
    });
    const lists = counted.flatMap(({ id, startedAt, seat }) => {
      const list = merits.get(id)?.lists?.[seat];
      return list ? { id, startedAt, ...list } : [];
    });
    return {
      squares: squares.sort((a, b) => b.score - a.score || b.size - a.size).slice(0, SHOWN),
      lists: lists.sort((a, b) => b.votes - a.votes || a.voters - b.voters).slice(0, SHOWN),
    };
  }

  close(): void {
    this.lifetime.abort();
  }

  private async meritsOf(games: OwnGame[]): Promise<Map<string, Merit>> {
    const stored = this.cache.read();
    const merits = new Map(Object.entries(stored.release === version ? stored.games : {}));
    const unread = games.filter(({ id }) => merits.get(id)?.revision !== this.store.revisionOf(id));
    for (const [index, game] of unread.entries()) {
      if (this.lifetime.signal.aborted) break;
      const revision = this.store.revisionOf(game.id);
      const merit = await this.meritOf(game);
      if (merit) merits.set(game.id, { ...merit, revision });
      if ((index + 1) % BATCH === 0 || index === unread.length - 1)
        this.cache.update(() => ({ release: version, games: Object.fromEntries(merits) }));
    }
    return merits;
  }

  private async meritOf({ id, game, occupants }: OwnGame): Promise<Merit | null> {
    const save = await this.saves.load(id);
    if (!save.ok) return null;
    const { timeline } = save.value;
    const view = timeline.game.view(timeline.state, null);
    if (game === 'scorpion') return this.squareOf(view as ScorpionView, timeline.kept.all);
    const listOf = (seat: number) =>
      occupants[seat]?.kind === 'bot' ? null : bestListOf(view as TheoryView, seat);
    return { lists: range(occupants.length).map(listOf) };
  }

  private async squareOf(view: ScorpionView, kept: KeptWork): Promise<Merit | null> {
    const { signal } = this.lifetime;
    const errand = {
      game: 'scorpion',
      view,
      kept,
      draft: null,
      seed: 0,
      question: { topic: 'verdict' },
    } as const;
    try {
      const { score, articles, lead } = (await this.basics.thinker.run('advise', errand, signal)) as Verdict;
      return { square: { score, size: view.options.size, headline: articles[lead]?.text ?? '' } };
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}
