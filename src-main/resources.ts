import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findProjectRoot(): string {
  // This file runs from the source tree, from a build's chunks and from inside an asar, each at its own depth.
  for (let folder = dirname(fileURLToPath(import.meta.url)); ; folder = dirname(folder)) {
    if (existsSync(join(folder, 'resources', 'decks'))) return folder;
    if (folder === dirname(folder))
      throw new Error('The resources folder is missing. Install Spare Seat again.');
  }
}

let root: string | undefined;

export const projectPath = (...parts: string[]): string => join((root ??= findProjectRoot()), ...parts);
export const resourcePath = (...parts: string[]): string => projectPath('resources', ...parts);
