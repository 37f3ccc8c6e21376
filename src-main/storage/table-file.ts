import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { onDisk, rename, setAside, writeAtomically, type Notify } from './disk';
import { JsonFile } from './json-file';
import type { Lock } from './lock';
import { draftsSchema, type Drafts, type TableEvent, type TableRecord } from './table-format';
import { logLine, writeLog } from './table-log';

const LINE_FEED = 0x0a;

function appendDurably(path: string, line: string): void {
  const file = fs.openSync(path, 'r+');
  const { size } = fs.fstatSync(file);
  try {
    const last = Buffer.alloc(1);
    fs.readSync(file, last, 0, 1, size - 1);
    const bytes = Buffer.from(last[0] === LINE_FEED ? line : `\n${line}`);
    for (let done = 0; done < bytes.length;)
      done += fs.writeSync(file, bytes, done, bytes.length - done, size + done);
    fs.fdatasyncSync(file);
  } catch (error) {
    // Half a line would hide every later one.
    fs.ftruncateSync(file, size);
    throw error;
  } finally {
    fs.closeSync(file);
  }
}

/** Differs once a file has been changed or moved. */
export function revisionOf(path: string): string {
  const file = onDisk(() => fs.statSync(path));
  return file.ok ? `${path} ${file.value.size} ${file.value.mtimeMs}` : '';
}

export interface TablePlaces {
  unfinished: string;
  finished: string;
  drafts: string;
}

export const removeTableFiles = (places: TablePlaces): Result<void> =>
  onDisk(() => {
    for (const path of [places.unfinished, places.finished, places.drafts]) fs.rmSync(path, { force: true });
  });

export interface TableFileHooks {
  notify: Notify;
  shelved(): void;
  lock(): Result<Lock>;
}

/** One saved table. Without its lock, as on a read-only disk, it can be looked at but not changed. */
export class TableFile {
  readonly drafts: Drafts;
  private readonly draftsFile: JsonFile<Drafts>;
  private revision: string;

  constructor(
    private path: string,
    private readonly places: TablePlaces,
    private lock: Lock | null,
    private readonly hooks: TableFileHooks,
  ) {
    this.revision = revisionOf(path);
    this.draftsFile = new JsonFile(
      places.drafts,
      { version: 1, schema: draftsSchema, empty: [] },
      hooks.notify,
    );
    this.drafts = this.draftsFile.read();
  }

  get isFinished(): boolean {
    return this.path === this.places.finished;
  }

  /** Succeeds only once the event is on disk. */
  append(event: TableEvent): Result<void> {
    return this.change(() => onDisk(() => appendDurably(this.path, logLine(event))));
  }

  replace(record: TableRecord): Result<void> {
    return this.change(() => onDisk(() => writeAtomically(this.path, writeLog(record))));
  }

  saveDrafts(drafts: Drafts): Result<unknown> {
    return this.change<unknown>(() =>
      drafts.length > 0 ? this.draftsFile.replace(drafts) : this.draftsFile.remove(),
    );
  }

  /** Sets the damaged file aside, and goes on from the part of it that is good. */
  mend(good: TableRecord): Result<void> {
    const kept = setAside(this.path, this.hooks.notify);
    return kept.ok ? this.replace(good) : kept;
  }

  /** Files the table as finished or unfinished. If that fails, it is tried again when the table is next opened. */
  shelve(finished: boolean): Result<void> {
    if (finished === this.isFinished) return accept(undefined);
    const shelf = finished ? this.places.finished : this.places.unfinished;
    return this.change(() =>
      onDisk(() => {
        fs.mkdirSync(dirname(shelf), { recursive: true });
        rename(this.path, shelf);
        this.path = shelf;
        this.hooks.shelved();
      }),
    );
  }

  remove(): Result<void> {
    const removed = this.change(() => removeTableFiles(this.places));
    this.hooks.shelved();
    return removed;
  }

  close(): void {
    this.lock?.release();
    this.lock = null;
  }

  private change<T>(work: () => Result<T>): Result<T> {
    if (!this.lock?.isHeld()) {
      this.close();
      const lock = this.hooks.lock();
      if (!lock.ok) return lock;
      this.lock = lock.value;
      if (revisionOf(this.path) !== this.revision) {
        this.close();
        return refuse('locked', storageText.changedElsewhere);
      }
    }
    const done = work();
    this.revision = revisionOf(this.path);
    return done;
  }
}
