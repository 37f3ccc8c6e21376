import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Placement } from './windows';

// This is read before the window opens, so it stays clear of the schema library. Losing it costs nothing.
const pathIn = (home: string): string => join(home, 'window.json');

export function readPlacement(home: string): Placement | null {
  try {
    const stored = JSON.parse(readFileSync(pathIn(home), 'utf8')) as Placement;
    return [stored.x, stored.y, stored.width, stored.height].every(Number.isInteger) ? stored : null;
  } catch {
    return null;
  }
}

export function savePlacement(home: string, placement: Placement): void {
  try {
    writeFileSync(pathIn(home), JSON.stringify(placement));
  } catch {
    // The window opens at its first size next time.
  }
}
