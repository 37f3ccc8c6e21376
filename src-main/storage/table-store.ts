import { createHash, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import type { TableSummary } from '@shared/contract/snapshot';
import { tableIdSchema } from '@shared/contract/tables';
import type { GameId } from '@shared/games/types';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { isDiskRefusal, onDisk, setAside, writeAtomically, type Notify } from './disk';
import { acquireLock, type Lock } from './lock';
import type { Slices } from './slices';
import { removeTableFiles, revisionOf, TableFile, type TablePlaces } from './table-file';
import type { TableRecord } from './table-format';
import { readingLog, writingLog, type ReadLog } from './table-log';

type MoreSummary = (log: ReadLog) => Partial<TableSummary>;

const EXTENSION = '.jsonl';

const missing = refuse('no-such-table', storageText.noSuchTable);

export const newTableId = (game: GameId): string => `${game}-${randomBytes(8).toString('hex')}`;

/** For a table that must be made only once from its source. */
export const derivedTableId = (game: GameId, source: string): string =>
  `${game}-${createHash('sha256').update(source).digest('hex').slice(0, 16)}`;

function idsIn(folder: string): string[] {
  const names = onDisk(() => fs.readdirSync(folder));
  return (names.ok ? names.value : [])
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => name.slice(0, -EXTENSION.length))
    .filter((id) => tableIdSchema.safeParse(id).success);
}

/** Finished tables have a folder of their own, so that a launch never lists them. */
export class TableStore {
  /** Called when a game joins or leaves the finished ones. */
  onShelved = (): void => {};
  private readonly reported = new Set<string>();

  constructor(
    private readonly home: string,
    private readonly notify: Notify,
  ) {}

  /** Leaves a table that already has the record's id as it is. */
  *create(record: TableRecord): Slices<Result<string>> {
    const { id } = record.header;
    const text = yield* writingLog(record);
    if (this.has(id)) return accept(id);
    const written = onDisk(() => writeAtomically(this.placesOf(id).unfinished, text));
    return written.ok ? accept(id) : written;
  }

  /** Puts a game straight into History, over any of its id. Whoever files many refreshes History once, afterwards. */
  *fileFinished(record: TableRecord): Slices<Result<void>> {
    const text = yield* writingLog(record);
    return onDisk(() => writeAtomically(this.placesOf(record.header.id).finished, text));
  }

  has(id: string): boolean {
    return this.pathOf(id) !== undefined;
  }

  revisionOf(id: string): string {
    const path = this.pathOf(id);
    return path ? revisionOf(path) : '';
  }

  /** Reads a table without locking or changing it. */
  *read(id: string): Slices<Result<ReadLog>> {
    const path = this.pathOf(id);
    if (!path) return missing;
    const text = onDisk(() => fs.readFileSync(path, 'utf8'));
    yield;
    return text.ok ? yield* readingLog(text.value, basename(path)) : text;
  }

  /** Keeps other processes out until the file is closed. */
  open(id: string): Result<TableFile> {
    const lock = this.lock(id);
    if (!lock.ok && !isDiskRefusal(lock.error)) return lock;
    const held = lock.ok ? lock.value : null;
    const path = this.pathOf(id);
    const hooks = { notify: this.notify, shelved: () => this.onShelved(), lock: () => this.lock(id) };
    if (path) return accept(new TableFile(path, this.placesOf(id), held, hooks));
    held?.release();
    return missing;
  }

  remove(id: string): Result<void> {
    const lock = this.lock(id);
    if (!lock.ok) return lock;
    const removed = removeTableFiles(this.placesOf(id));
    lock.value.release();
    this.onShelved();
    return removed;
  }

  /** `more` adds what only the rules of a table can read from its log. */
  *unfinished(more: MoreSummary): Slices<TableSummary[]> {
    const summaries: TableSummary[] = [];
    for (const id of this.unfinishedIds()) {
      const summary = yield* this.summarise(id, more);
      if (summary) summaries.push(summary);
    }
    return summaries;
  }

  unfinishedIds(): string[] {
    return idsIn(join(this.home, 'tables'));
  }

  finishedIds(): string[] {
    return idsIn(join(this.home, 'finished'));
  }

  /** Changes whenever a file joins or leaves the finished games, whoever moved it. */
  finishedStamp(): number {
    const folder = onDisk(() => fs.statSync(join(this.home, 'finished')));
    return folder.ok ? folder.value.mtimeMs : 0;
  }

  /** For a list of games: one that cannot be read is left out, and the player is told once. */
  *readListed(id: string): Slices<ReadLog | null> {
    const log = yield* this.read(id);
    if (log.ok) return log.value;
    const path = this.pathOf(id);
    if (!path || this.reported.has(id)) return null;
    this.reported.add(id);
    if (log.error.code === 'damaged' && setAside(path, this.notify).ok) onDisk(() => fs.rmSync(path));
    else this.notify(log.error.message);
    return null;
  }

  private *summarise(id: string, more: MoreSummary): Slices<TableSummary | null> {
    const log = yield* this.readListed(id);
    const file = onDisk(() => fs.statSync(this.placesOf(id).unfinished));
    if (!log || !file.ok) return null;
    const occupants = [...log.header.occupants];
    for (const event of log.events) {
      if (event.type === 'seat' && event.seat < occupants.length) occupants[event.seat] = event.occupant;
    }
    const { game, tutorial } = log.header;
    return { id, game, occupants, tutorial, updatedAt: file.value.mtimeMs, ...more(log) };
  }

  private lock(id: string): Result<Lock> {
    return acquireLock(join(this.home, 'locks'), id);
  }

  private pathOf(id: string): string | undefined {
    const { unfinished, finished } = this.placesOf(id);
    return [unfinished, finished].find((path) => fs.existsSync(path));
  }

  private placesOf(id: string): TablePlaces {
    return {
      unfinished: join(this.home, 'tables', id + EXTENSION),
      finished: join(this.home, 'finished', id + EXTENSION),
      drafts: join(this.home, 'drafts', `${id}.json`),
    };
  }
}
