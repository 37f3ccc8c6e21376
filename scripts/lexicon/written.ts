import { readdirSync, readFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';

/** One line of resources/associations. */
export interface WrittenRow {
  /** The file's name up to its first hyphen or dot: `everyday`, `pop`, `puns`… */
  topic: string;
  cue: string;
  /** Strongest first. */
  responses: string[];
}

export function parseRows(text: string, file: string): WrittenRow[] {
  const topic = file.replace(/[-.].*/, '');
  return text.split('\n').flatMap((line, index) => {
    if (line.trim() === '' || line.startsWith('#')) return [];
    // A title may hold a colon, and a response may not.
    const colon = line.lastIndexOf(': ');
    if (colon < 1) throw new Error(`${file}, line ${index + 1}: expected "cue: response, response"`);
    const responses = line
      .slice(colon + 1)
      .split(/,\s/)
      .map((response) => response.trim());
    return [{ topic, cue: line.slice(0, colon).trim(), responses: responses.filter(Boolean) }];
  });
}

export function readWritten(): WrittenRow[] {
  const files = readdirSync(resourcePath('associations')).filter((file) => file.endsWith('.txt'));
  return files
    .sort()
    .flatMap((file) => parseRows(readFileSync(resourcePath('associations', file), 'utf8'), file));
}
