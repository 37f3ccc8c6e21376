import { setTimeout as delay } from 'node:timers/promises';
import type { TableHeader } from '../storage/table-format';
import type { Saves } from '../table/saves';
import type { Catalogue } from './catalogue';

const REMEMBERED = 10;
/** History may be indexing thousands of games, and a repeated joke is better than a bot that waits for it. */
const PATIENCE_MS = 2000;

/** The endings of the last few games, from which bots learn what has been heard lately. */
export class RecentGames {
  private latest: { table: string; endings: Promise<unknown[]> } | null = null;
  private known = new Map<string, unknown>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly saves: Saves,
  ) {}

  /** Those begun before this one, so that a finished game reads the same when it is opened again. */
  before(header: TableHeader): Promise<unknown[]> {
    if (this.latest?.table !== header.id) {
      const late = delay<unknown[]>(PATIENCE_MS, [], { ref: false });
      const found = this.find(header).catch(() => []);
      const latest = (this.latest = { table: header.id, endings: Promise.race([found, late]) });
      void found.then(() => (latest.endings = found));
    }
    return this.latest.endings;
  }

  private async find({ game, startedAt }: TableHeader): Promise<unknown[]> {
    const endings = new Map<string, unknown>();
    for (const { id } of await this.catalogue.before(game, startedAt, REMEMBERED)) {
      const ending = this.known.get(id) ?? (await this.endingOf(id));
      if (ending) endings.set(id, ending);
    }
    this.known = endings;
    return [...endings.values()];
  }

  private async endingOf(id: string): Promise<unknown> {
    const save = await this.saves.load(id);
    if (!save.ok) return null;
    const { game, state, outcome } = save.value.timeline;
    return outcome && game.view(state, null);
  }
}
