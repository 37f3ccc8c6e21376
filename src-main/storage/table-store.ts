import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { TableSummary } from '@shared/contract/snapshot';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { onDisk, setAside, writeAtomically, type Notify } from './disk';
import { JsonFile } from './json-file';
import { acquireLock } from './lock';
import { draftsSchema, type Drafts, type TableEvent, type TableRecord } from './table-format';
import { logLine, readLog, writeLog } from './table-log';

/** One saved table, which no other process can open until `close`. */
export interface TableFile {
  record: TableRecord;
  drafts: Drafts;
  /** Succeeds only once the event is on disk. */
  append(event: TableEvent): Result<void>;
  saveDrafts(drafts: Drafts): Result<unknown>;
  /** Files the table as finished or unfinished. */
  shelve(summary: TableSummary): void;
  close(): void;
}

const EXTENSION = '.jsonl';

function appendDurably(path: string, line: string): void {
  const file = fs.openSync(path, 'r+');
  const { size } = fs.fstatSync(file);
  try {
    const bytes = Buffer.from(line);
    for (let done = 0; done < bytes.length;) done += fs.writeSync(file, bytes, done, undefined, size + done);
    fs.fdatasyncSync(file);
  } catch (error) {
    // Half a line would hide every later one.
    fs.ftruncateSync(file, size);
    throw error;
  } finally {
    fs.closeSync(file);
  }
}

/** Finished tables have a folder of their own, so that a launch never lists them. */
export class TableStore {
  constructor(
    private readonly home: string,
    private readonly notify: Notify,
  ) {}

  create(record: TableRecord): Result<string> {
    const id = `${record.header.game}-${record.header.startedAt.toString(36)}-${randomBytes(4).toString('hex')}`;
    const written = onDisk(() => writeAtomically(this.logPath(id, false), writeLog(record)));
    return written.ok ? accept(id) : written;
  }

  open(id: string): Result<TableFile> {
    const lock = acquireLock(this.lockPath(id));
    if (!lock.ok) return lock;
    const opened = this.openLocked(id, lock.value);
    if (!opened.ok) lock.value();
    return opened;
  }

  unfinished(): TableSummary[] {
    const names = onDisk(() => fs.readdirSync(join(this.home, 'tables')));
    return (names.ok ? names.value : [])
      .filter((name) => name.endsWith(EXTENSION))
      .flatMap((name) => this.summarise(name.slice(0, -EXTENSION.length)) ?? [])
      .sort((a, b) => b.updatedAt - a.updatedAt);
  }

  remove(id: string): Result<void> {
    const lock = acquireLock(this.lockPath(id));
    if (!lock.ok) return lock;
    const paths = [this.logPath(id, false), this.logPath(id, true), this.draftsPath(id)];
    const removed = onDisk(() => paths.forEach((path) => fs.rmSync(path, { force: true })));
    lock.value();
    return removed;
  }

  private openLocked(id: string, unlock: () => void): Result<TableFile> {
    const found = [this.logPath(id, false), this.logPath(id, true)].find((path) => fs.existsSync(path));
    if (!found) return refuse('no-such-table', storageText.noSuchTable);
    let path = found;
    const log = this.read(path, id);
    if (!log.ok) return log;
    if (!log.value.whole) {
      const mended = onDisk(() => {
        setAside(path, this.notify);
        writeAtomically(path, writeLog(log.value));
      });
      if (!mended.ok) return mended;
    }
    const drafts = new JsonFile(
      this.draftsPath(id),
      { version: 1, schema: draftsSchema, empty: [] },
      this.notify,
    );
    return accept({
      record: log.value,
      drafts: drafts.read(),
      append: (event) => onDisk(() => appendDurably(path, logLine(event))),
      saveDrafts: (kept) => (kept.length > 0 ? drafts.update(() => kept) : drafts.remove()),
      shelve: (summary) => {
        const shelf = this.logPath(id, summary.outcome !== null);
        if (shelf === path) return;
        const moved = onDisk(() => {
          fs.mkdirSync(dirname(shelf), { recursive: true });
          fs.renameSync(path, shelf);
        });
        if (moved.ok) path = shelf;
      },
      close: unlock,
    });
  }

  private read(path: string, id: string): ReturnType<typeof readLog> {
    const text = onDisk(() => fs.readFileSync(path, 'utf8'));
    return text.ok ? readLog(text.value, id + EXTENSION) : text;
  }

  private summarise(id: string): TableSummary | null {
    const path = this.logPath(id, false);
    const log = this.read(path, id);
    if (!log.ok) return null;
    const { game, startedAt, practice } = log.value.header;
    const occupants = [...log.value.header.occupants];
    for (const event of log.value.events) if (event.type === 'seat') occupants[event.seat] = event.occupant;
    return { id, game, occupants, startedAt, updatedAt: fs.statSync(path).mtimeMs, outcome: null, practice };
  }

  private logPath(id: string, finished: boolean): string {
    return join(this.home, finished ? 'finished' : 'tables', id + EXTENSION);
  }

  private draftsPath(id: string): string {
    return join(this.home, 'tables', `${id}.drafts.json`);
  }

  private lockPath(id: string): string {
    return join(this.home, 'locks', `${id}.lock`);
  }
}
