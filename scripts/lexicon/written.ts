import { parseRow, readLines } from '@main/words/rows';

/** One line of resources/associations. */
export interface WrittenRow {
  /** The file's name up to its first hyphen or dot: `everyday`, `pop`, `puns`… */
  topic: string;
  cue: string;
  /** Strongest first. */
  responses: string[];
}

export const readWritten = (): WrittenRow[] =>
  readLines('associations').map((line) => ({ topic: line.file.replace(/[-.].*/, ''), ...parseRow(line) }));
