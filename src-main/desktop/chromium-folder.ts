import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Chromium will not start without somewhere to write, and the window is what explains a full or read-only disk. */
export function chromiumFolder(home: string): string {
  const folder = join(home, 'chromium');
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'writable'), 'yes');
    return folder;
  } catch {
    return mkdtempSync(join(tmpdir(), 'spare-seat-'));
  }
}
