import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { onDisk, setAside, writeAtomically, type Notify } from './disk';

export interface JsonFormat<T> {
  version: number;
  schema: z.ZodType<T>;
  /** What a missing file holds. */
  empty: T;
}

const envelope = z.object({ version: z.int(), data: z.unknown() });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One small, versioned value on disk. It is read afresh each time, since another process may have changed it. */
export class JsonFile<T> {
  constructor(
    private readonly path: string,
    private readonly format: JsonFormat<T>,
    private readonly notify: Notify,
  ) {}

  /** The stored value, or the empty one where it cannot be read. */
  read(): T {
    const loaded = this.load();
    return loaded.ok ? loaded.value : this.format.empty;
  }

  update(change: (current: T) => T): Result<T> {
    const loaded = this.load();
    if (!loaded.ok) return loaded;
    const data = change(loaded.value);
    const written = onDisk(() =>
      writeAtomically(this.path, JSON.stringify({ version: this.format.version, data })),
    );
    return written.ok ? accept(data) : written;
  }

  remove(): Result<void> {
    return onDisk(() => rmSync(this.path, { force: true }));
  }

  private load(): Result<T> {
    if (!existsSync(this.path)) return accept(this.format.empty);
    const text = onDisk(() => readFileSync(this.path, 'utf8'));
    if (!text.ok) return text;
    const stored = envelope.safeParse(parseJson(text.value)).data;
    if (stored && stored.version > this.format.version) {
      return refuse('newer-format', storageText.newer(basename(this.path)));
    }
    const parsed = this.format.schema.safeParse(stored?.data);
    if (stored && parsed.success) return accept(parsed.data);
    return onDisk(() => {
      setAside(this.path, this.notify);
      rmSync(this.path);
      return this.format.empty;
    });
  }
}
