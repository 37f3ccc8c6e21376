import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isInUse } from './lock';

const FOLDERS = ['.', 'tables', 'finished', 'drafts', 'history', 'decks', 'profiles'];
const HALF_WRITTEN = /\.jsonl?\.(\d+)\.tmp$/;

/** Clears away the half-written files of killed processes. Whatever cannot be removed waits for the next launch. */
export async function sweep(home: string): Promise<void> {
  const profiles = await readdir(join(home, 'profiles')).catch(() => []);
  for (const folder of [...FOLDERS, ...profiles.map((id) => join('profiles', id))]) {
    for (const name of await readdir(join(home, folder)).catch(() => [])) {
      const pid = HALF_WRITTEN.exec(name)?.[1];
      const path = join(home, folder, name);
      if (pid && !isInUse(path, Number(pid))) await rm(path).catch(() => {});
    }
  }
}
