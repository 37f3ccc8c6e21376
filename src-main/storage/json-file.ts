import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { onDisk, setAside, writeAtomically, type Notify } from './disk';
import { whileLocked } from './lock';

export interface JsonFormat<T> {
  version: number;
  schema: z.ZodType<T>;
  /** What a missing file holds. */
  empty: T;
  /** Picks out what is still good in a value that failed the schema. */
  salvage?(damaged: unknown): T;
  /** Brings the data of an earlier version up to this one. */
  upgrade?(data: unknown, version: number): unknown;
}

const envelope = z.object({ version: z.int(), data: z.unknown() });

/** Undefined where the text is not JSON. Trimming also drops the byte order mark that some editors add. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** Checks stored data, after bringing it up to the format's version. */
export function decode<T>({ version, schema, upgrade }: JsonFormat<T>, stored: z.output<typeof envelope>) {
  return schema.safeParse(
    upgrade && stored.version < version ? upgrade(stored.data, stored.version) : stored.data,
  );
}

/** One small, versioned value on disk. It is read afresh each time, since another process may have changed it. */
export class JsonFile<T> {
  private complained = false;

  constructor(
    private readonly path: string,
    private readonly format: JsonFormat<T>,
    private readonly notify: Notify,
  ) {}

  /** The stored value, or the empty one where it cannot be read, which the player is told once. */
  read(): T {
    const loaded = this.load();
    if (loaded.ok) return loaded.value;
    if (!this.complained) this.notify(loaded.error.message);
    this.complained = true;
    return this.format.empty;
  }

  update(change: (current: T) => T): Result<T> {
    return whileLocked(join(dirname(this.path), 'locks'), basename(this.path), () => {
      const loaded = this.load();
      return loaded.ok ? this.write(change(loaded.value)) : loaded;
    });
  }

  /** For a caller whose own lock already keeps other processes out. */
  replace(data: T): Result<T> {
    const loaded = this.load();
    return loaded.ok ? this.write(data) : loaded;
  }

  remove(): Result<void> {
    return onDisk(() => rmSync(this.path, { force: true }));
  }

  private write(data: T): Result<T> {
    const written = onDisk(() =>
      writeAtomically(this.path, JSON.stringify({ version: this.format.version, data })),
    );
    return written.ok ? accept(data) : written;
  }

  private load(): Result<T> {
    const { version, empty, salvage } = this.format;
    if (!existsSync(this.path)) return accept(empty);
    const text = onDisk(() => readFileSync(this.path, 'utf8'));
    if (!text.ok) return text;
    const stored = envelope.safeParse(parseJson(text.value)).data;
    if (stored && stored.version > version)
      return refuse('newer-format', storageText.newer(basename(this.path)));
    const parsed = stored && decode(this.format, stored);
    if (parsed?.success) return accept(parsed.data);

    const kept = setAside(this.path, this.notify);
    if (!kept.ok) return kept;
    if (stored && salvage) return this.write(salvage(stored.data));
    const removed = this.remove();
    return removed.ok ? accept(empty) : removed;
  }
}
