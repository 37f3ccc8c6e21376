import { z } from 'zod';
import { GAME_IDS } from '@shared/games/types';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { parseJson } from './json-file';
import { atOnce, type Slices } from './slices';
import {
  eventSchema,
  headerSchema,
  KEPT_VERSION,
  TABLE_FORMAT,
  type TableHeader,
  type TableRecord,
} from './table-format';

const stampSchema = z.object({
  format: z.literal(TABLE_FORMAT),
  version: z.number(),
  game: z.unknown().optional(),
});
const gameName = z.string().regex(/^[\w -]{1,64}$/);

export interface ReadLog extends TableRecord {
  /** The first line that could not be read, from 1. The events stop before it. */
  damagedLine: number | null;
}

export const logLine = (entry: object): string => `${JSON.stringify(entry)}\n`;

export function* writingLog({ header, events }: TableRecord): Slices<string> {
  const lines: string[] = [];
  const version = events.some(({ type }) => type === 'kept') ? KEPT_VERSION : header.version;
  for (const entry of [{ ...header, version }, ...events]) {
    lines.push(logLine(entry));
    yield;
  }
  return lines.join('');
}

export const writeLog = (record: TableRecord): string => atOnce(writingLog(record));

/** One at a time, since splitting a whole file would hold the table up. */
export function* linesOf(text: string): Generator<string, void> {
  for (const [, line = ''] of text.trim().matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) yield line;
}

function readHeader(line: string, fileName: string): Result<TableHeader> {
  const opening = parseJson(line);
  const stamp = stampSchema.safeParse(opening).data;
  if (stamp && stamp.version > KEPT_VERSION) return refuse('newer-format', storageText.newer(fileName));
  const game = gameName.safeParse(stamp?.game).data;
  if (game !== undefined && !GAME_IDS.some((id) => id === game))
    return refuse('unknown-game', storageText.unknownGame(fileName, game));
  const header = headerSchema.safeParse(opening).data;
  return header ? accept(header) : refuse('damaged', storageText.notAGame(fileName));
}

export function* readingLog(text: string, fileName: string): Slices<Result<ReadLog>> {
  const lines = linesOf(text);
  const opening = readHeader(lines.next().value ?? '', fileName);
  if (!opening.ok) return opening;
  const log: ReadLog = { header: opening.value, events: [], damagedLine: null };
  let number = 1;
  for (const line of lines) {
    number++;
    yield;
    if (line.trim() === '') continue;
    const event = eventSchema.safeParse(parseJson(line)).data;
    if (!event) return accept({ ...log, damagedLine: number });
    log.events.push(event);
  }
  return accept(log);
}

export const readLog = (text: string, fileName: string): Result<ReadLog> =>
  atOnce(readingLog(text, fileName));
