import * as fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { accept, type Result } from '@shared/result';
import { onDisk, setAside, writeAtomically, type Notify } from './disk';
import { JsonFile } from './json-file';
import { draftsSchema, type Drafts, type TableEvent, type TableRecord } from './table-format';
import { logLine, readLog, writeLog, type ReadLog } from './table-log';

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

export function readLogFile(path: string): Result<ReadLog> {
  const text = onDisk(() => fs.readFileSync(path, 'utf8'));
  return text.ok ? readLog(text.value, basename(path)) : text;
}

export interface TablePlaces {
  unfinished: string;
  finished: string;
  drafts: string;
}

export interface TableFileHooks {
  notify: Notify;
  shelved(): void;
  unlock(): void;
}

/** One saved table, which nobody else can open until `close`. */
export class TableFile {
  readonly drafts: Drafts;
  private readonly draftsFile: JsonFile<Drafts>;

  constructor(
    private path: string,
    readonly log: ReadLog,
    private readonly places: TablePlaces,
    private readonly hooks: TableFileHooks,
  ) {
    this.draftsFile = new JsonFile(
      places.drafts,
      { version: 1, schema: draftsSchema, empty: [] },
      hooks.notify,
    );
    this.drafts = this.draftsFile.read();
  }

  /** Succeeds only once the event is on disk. */
  append(event: TableEvent): Result<void> {
    return onDisk(() => appendDurably(this.path, logLine(event)));
  }

  saveDrafts(drafts: Drafts): Result<unknown> {
    return drafts.length > 0 ? this.draftsFile.update(() => drafts) : this.draftsFile.remove();
  }

  /** Sets the damaged file aside, and goes on from the part of it that is good. */
  mend(good: TableRecord): Result<void> {
    const kept = setAside(this.path, this.hooks.notify);
    return kept.ok ? onDisk(() => writeAtomically(this.path, writeLog(good))) : kept;
  }

  /** Files the table as finished or unfinished. If that fails, it is tried again when the table is next opened. */
  shelve(finished: boolean): Result<void> {
    const shelf = finished ? this.places.finished : this.places.unfinished;
    if (shelf === this.path) return accept(undefined);
    return onDisk(() => {
      fs.mkdirSync(dirname(shelf), { recursive: true });
      fs.renameSync(this.path, shelf);
      this.path = shelf;
      this.hooks.shelved();
    });
  }

  close(): void {
    this.hooks.unlock();
  }
}
