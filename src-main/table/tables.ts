import type { TableSetup } from '@shared/contract/tables';
import { createRandom } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { parse } from '@shared/validation';
import { checkBots } from '../bots/roster';
import type { Dealer } from '../decks/dealer';
import { liveChance } from '../games/chance';
import { games } from '../games/registry';
import { TABLE_FORMAT, TABLE_VERSION, type TableHeader } from '../storage/table-format';
import type { TableFile } from '../storage/table-file';
import { newTableId, type TableStore } from '../storage/table-store';
import { seedFor } from './luck';
import { Table, type TableServices } from './table';
import { Timeline } from './timeline';

/** A table stays open, with its bots playing, for as long as something holds it. */
export interface Hold {
  table: Table;
  release(): void;
}

/** Replays a save, and cuts it back to its last good move if it is damaged. */
function recover(file: TableFile): Result<Timeline> {
  const { header, events, damagedLine } = file.log;
  const timeline = Timeline.replay(file.log);
  if (!timeline.ok || (damagedLine === null && timeline.value.eventCount === events.length)) return timeline;
  const mended = file.mend({ header, events: events.slice(0, timeline.value.eventCount) });
  return mended.ok ? timeline : mended;
}

export class Tables {
  private readonly open = new Map<string, { table: Table; holds: Set<Hold> }>();

  constructor(
    private readonly store: TableStore,
    private readonly dealer: Dealer,
    private readonly services: TableServices,
    /** Seeds every table that has no seed of its own. */
    private readonly defaultSeed?: number,
  ) {}

  /** Deals and saves a new game, and returns its id. */
  async create(setup: TableSetup): Promise<Result<string>> {
    const game = games[setup.game];
    const seatCount = setup.occupants.length;
    const { min, max } = game.seats;
    if (seatCount < min || seatCount > max) return refuse('seat-count', hostText.seatCount(min, max));
    const everyone = [
      ...setup.occupants,
      ...(setup.series?.kind === 'winnerStays' ? setup.series.queue : []),
    ];
    const known = checkBots(
      game.id,
      everyone.flatMap((occupant) => (occupant.kind === 'bot' ? occupant.bot : [])),
    );
    if (!known.ok) return known;
    const people = setup.occupants.filter(({ kind }) => kind !== 'bot').length;
    const options = parse(game.schemas.options, { ...game.defaultsFor?.(people), ...setup.options });
    if (!options.ok) return options;

    const seed = setup.seed ?? this.defaultSeed;
    const stock = await this.dealer.deal({
      needed: game.cardsNeeded(seatCount, options.value),
      decks: setup.decks,
      seed: seedFor(seed, 'stock'),
      repeatable: seed !== undefined,
    });
    if (!stock.ok) return stock;
    const header: TableHeader = {
      format: TABLE_FORMAT,
      version: TABLE_VERSION,
      id: newTableId(game.id),
      imported: false,
      ...setup,
      // Defaults are written out, so that a later change to one leaves this game as it was.
      options: options.value as TableSetup['options'],
      seed,
      startedAt: Date.now(),
      practice: setup.tutorial,
      stock: stock.value,
      dealt: [],
    };
    const begun = Timeline.begin(header, liveChance(createRandom(seedFor(seed, 'setup')), header.dealt));
    return begun.ok ? this.store.create({ header, events: [] }) : begun;
  }

  hold(id: string): Result<Hold> {
    const opened = this.open.has(id) ? accept(null) : this.load(id);
    if (!opened.ok) return opened;
    const entry = this.open.get(id);
    if (!entry) throw new Error('A table closed as it opened');
    const hold: Hold = {
      table: entry.table,
      release: () => {
        if (entry.holds.delete(hold) && entry.holds.size === 0) this.close(id);
      },
    };
    entry.holds.add(hold);
    return accept(hold);
  }

  /** Holds a table for the length of one piece of work. */
  async with<T>(id: string, work: (table: Table) => Result<T> | Promise<Result<T>>): Promise<Result<T>> {
    const hold = this.hold(id);
    if (!hold.ok) return hold;
    try {
      return await work(hold.value.table);
    } finally {
      hold.value.release();
    }
  }

  /** The table, if something holds it. */
  find(id: string): Table | undefined {
    return this.open.get(id)?.table;
  }

  remove(id: string): Result<void> {
    this.close(id);
    return this.store.remove(id);
  }

  closeAll(): void {
    for (const id of this.open.keys()) this.close(id);
  }

  private load(id: string): Result<null> {
    const file = this.store.open(id);
    if (!file.ok) return file;
    const timeline = recover(file.value);
    if (!timeline.ok) {
      file.value.close();
      return timeline;
    }
    this.open.set(id, { table: new Table(id, timeline.value, file.value, this.services), holds: new Set() });
    return accept(null);
  }

  private close(id: string): void {
    const entry = this.open.get(id);
    this.open.delete(id);
    entry?.holds.clear();
    entry?.table.close();
  }
}
