import type { TableSummary } from '@shared/contract/snapshot';
import type { TableSetup } from '@shared/contract/tables';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import type { Dealer } from '../decks/dealer';
import { inSlices } from '../storage/slices';
import type { TableFile } from '../storage/table-file';
import { newTableId, type TableStore } from '../storage/table-store';
import { forkRecord, nextSetup, NO_PARTY, type Attendance } from './follow-on';
import { matchGoesOn, nextGameId, type Matches } from './matches';
import { dealGame } from './new-game';
import type { Save, Saves } from './saves';
import { listedStake } from './stake';
import { Table, type Rest, type TableServices } from './table';

/** A table stays open, with its bots playing, for as long as something holds it. */
export interface Hold {
  table: Table;
  release(): void;
}

export interface TablesParts {
  store: TableStore;
  saves: Saves;
  matches: Matches;
  dealer: Dealer;
  services: TableServices;
  /** Told of a game whose words have changed. */
  rewritten?(id: string): void;
  /** Seeds every table that has no seed of its own. */
  defaultSeed?: number;
}

export const notOver = refuse('game-not-over', hostText.gameNotOver);

/** Cuts a damaged file back to its last good move. */
function mended(file: TableFile, save: Result<Save>): Result<Save> {
  if (!save.ok || !save.value.isDamaged) return save;
  const written = file.mend(save.value.timeline.record);
  return written.ok ? save : written;
}

export class Tables {
  /** Who has left and joined a table's party. */
  attendance = (_id: string): Attendance => NO_PARTY;
  /** Lets the party at a table change the seats of its next game. `isFresh` is false in the middle of a match. */
  reseat = (_id: string, setup: TableSetup, _isFresh: boolean): TableSetup => setup;
  /** Called before a game is deleted, which a refusal prevents. */
  removing = (_id: string): Result<unknown> => accept(null);
  private readonly open = new Map<string, { table: Table; holds: Set<Hold> }>();
  private readonly resting = new Map<string, Rest>();
  private shut = false;

  constructor(private readonly parts: TablesParts) {}

  /** Deals and saves a new game, and returns its id. */
  async create(setup: TableSetup, id = newTableId(setup.game)): Promise<Result<string>> {
    const { store, dealer, defaultSeed } = this.parts;
    const header = await dealGame(id, setup, dealer, defaultSeed);
    return header.ok ? inSlices(store.create({ header: header.value, events: [] })) : header;
  }

  /** A rematch of a finished game, or the next game of its match. */
  async next({ id, timeline }: Table, without: readonly string[]): Promise<Result<string>> {
    const { store, matches } = this.parts;
    if (!timeline.outcome) return notOver;
    const { absent, willing } = this.attendance(id);
    const planned = nextSetup(timeline, timeline.outcome, { absent: [...without, ...absent], willing });
    const setup = this.reseat(id, planned, !matchGoesOn(timeline));
    if (!matchGoesOn(timeline)) return this.create(setup);
    const nextId = nextGameId(setup.game, id);
    const dealt = store.has(nextId) ? accept(nextId) : await this.create(setup, nextId);
    if (dealt.ok) matches.end(id);
    return dealt;
  }

  /** A practice copy of a finished game, as it stood after `step` moves. */
  async playOn({ timeline }: Table, step: number): Promise<Result<string>> {
    if (!timeline.outcome) return notOver;
    if (step > timeline.step) return refuse('no-such-step', hostText.noSuchStep);
    return inSlices(this.parts.store.create(forkRecord(timeline, step)));
  }

  /** Whatever can be carried on, latest first. */
  async list(): Promise<TableSummary[]> {
    const unfinished = await inSlices(this.parts.store.unfinished(listedStake));
    const between = this.parts.matches.list();
    const inPlay = unfinished.filter(({ id }) => !between.some((match) => match.id === id));
    return [...inPlay, ...between].sort((a, b) => b.updatedAt - a.updatedAt);
  }

  endMatch(id: string): Result<unknown> {
    return this.parts.matches.end(id);
  }

  /** Opens a closed table in one go. Where others may be waiting, call it inside `with`. */
  hold(id: string, save?: Save): Result<Hold> {
    const opened = this.open.has(id) ? accept(null) : this.load(id, save);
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
    const save = this.open.has(id) ? undefined : await this.parts.saves.load(id);
    const hold = save?.ok === false ? save : this.hold(id, save?.value);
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
    const noted = this.removing(id);
    if (!noted.ok) return noted;
    const removed = this.find(id)?.removeFiles() ?? this.parts.store.remove(id);
    if (!removed.ok) return removed;
    this.close(id);
    this.resting.delete(id);
    this.parts.matches.end(id);
    return removed;
  }

  closeAll(): void {
    this.shut = true;
    for (const id of this.open.keys()) this.close(id);
  }

  private load(id: string, earlier?: Save): Result<null> {
    const { store, saves, matches, services } = this.parts;
    if (this.shut) return refuse('stale', hostText.stale);
    const opened = store.open(id);
    if (!opened.ok) return opened;
    const file = opened.value;
    const save = mended(file, saves.loadNow(id, earlier));
    if (!save.ok) {
      file.close();
      return save;
    }
    const { timeline, isOld } = save.value;
    const ended = (): Result<unknown> => matches.gameEnded(id, timeline);
    const rewritten = (): void => {
      if (matches.has(id)) ended();
      this.parts.rewritten?.(id);
    };
    const rest = this.resting.get(id);
    const table = new Table({ id, timeline, file, isOld, rest, ended, rewritten }, services);
    this.open.set(id, { table, holds: new Set() });
    return accept(null);
  }

  private close(id: string): void {
    const entry = this.open.get(id);
    this.open.delete(id);
    entry?.holds.clear();
    const rest = entry?.table.close();
    if (rest && (rest.paused || rest.clocks.size > 0)) this.resting.set(id, rest);
    else this.resting.delete(id);
  }
}
