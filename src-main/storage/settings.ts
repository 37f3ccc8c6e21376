import { join } from 'node:path';
import { settingsChangeSchema, type Settings } from '@shared/contract/settings';
import { DEFAULT_SETTINGS } from '@shared/preferences';
import { accept, type Result } from '@shared/result';
import type { Notify } from './disk';
import { JsonFile } from './json-file';

/** One bad setting does not cost the others. */
const salvage = (damaged: unknown): Partial<Settings> =>
  Object.assign(
    {},
    ...Object.entries(damaged ?? {}).map(
      ([key, value]) => settingsChangeSchema.safeParse({ [key]: value }).data,
    ),
  );

/** Stores only what the player changed, so a later release can improve a default. */
export class SettingsStore {
  private readonly file: JsonFile<Partial<Settings>>;
  current: Settings;

  constructor(home: string, notify: Notify) {
    this.file = new JsonFile(
      join(home, 'settings.json'),
      { version: 1, schema: settingsChangeSchema, empty: {}, salvage },
      notify,
    );
    this.current = { ...DEFAULT_SETTINGS, ...this.file.read() };
  }

  change(change: Partial<Settings>): Result<Settings> {
    const stored = this.file.update((before) => ({ ...before, ...change }));
    if (!stored.ok) return stored;
    this.current = { ...DEFAULT_SETTINGS, ...stored.value };
    return accept(this.current);
  }
}
