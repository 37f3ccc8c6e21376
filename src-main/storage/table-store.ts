import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import type { TableSummary } from '@shared/contract/snapshot';
import { tableIdSchema } from '@shared/contract/tables';
import type { GameId } from '@shared/games/types';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { onDisk, setAside, writeAtomically, type Notify } from './disk';
import { acquireLock } from './lock';
import { readLogFile, TableFile, type TablePlaces } from './table-file';
import type { TableRecord } from './table-format';
import { writeLog, type ReadLog } from './table-log';

const EXTENSION = '.jsonl';

const missing = refuse('no-such-table', storageText.noSuchTable);

export const newTableId = (game: GameId): string => `${game}-${randomBytes(8).toString('hex')}`;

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

  create(record: TableRecord): Result<string> {
    const { id } = record.header;
    const written = onDisk(() => writeAtomically(this.placesOf(id).unfinished, writeLog(record)));
    return written.ok ? accept(id) : written;
  }

  has(id: string): boolean {
    return this.pathOf(id) !== undefined;
  }

  /** Reads a table without locking or changing it. */
  read(id: string): Result<ReadLog> {
    const path = this.pathOf(id);
    return path ? readLogFile(path) : missing;
  }

  open(id: string): Result<TableFile> {
    const lock = this.lock(id);
    if (!lock.ok) return lock;
    const path = this.pathOf(id);
    const log = path ? readLogFile(path) : missing;
    if (path && log.ok) {
      const hooks = { notify: this.notify, shelved: () => this.onShelved(), unlock: lock.value };
      return accept(new TableFile(path, log.value, this.placesOf(id), hooks));
    }
    lock.value();
    return log.ok ? missing : log;
  }

  remove(id: string): Result<void> {
    const lock = this.lock(id);
    if (!lock.ok) return lock;
    const { unfinished, finished, drafts } = this.placesOf(id);
    const removed = onDisk(() =>
      [unfinished, finished, drafts].forEach((path) => fs.rmSync(path, { force: true })),
    );
    lock.value();
    this.onShelved();
    return removed;
  }

  unfinished(): TableSummary[] {
    return idsIn(join(this.home, 'tables'))
      .flatMap((id) => this.summarise(id) ?? [])
      .sort((a, b) => b.updatedAt - a.updatedAt);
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
  readListed(id: string): ReadLog | null {
    const log = this.read(id);
    if (log.ok) return log.value;
    const path = this.pathOf(id);
    if (!path || this.reported.has(id)) return null;
    this.reported.add(id);
    if (log.error.code === 'damaged' && setAside(path, this.notify).ok) onDisk(() => fs.rmSync(path));
    else this.notify(log.error.message);
    return null;
  }

  private summarise(id: string): TableSummary | null {
    const log = this.readListed(id);
    const file = onDisk(() => fs.statSync(this.placesOf(id).unfinished));
    if (!log || !file.ok) return null;
    const occupants = [...log.header.occupants];
    for (const event of log.events) {
      if (event.type === 'seat' && event.seat < occupants.length) occupants[event.seat] = event.occupant;
    }
    const { game, tutorial } = log.header;
    return { id, game, occupants, tutorial, updatedAt: file.value.mtimeMs };
  }

  private lock(id: string): Result<() => void> {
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
