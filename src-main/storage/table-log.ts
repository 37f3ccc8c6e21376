import { z } from 'zod';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { parseJson } from './json-file';
import { eventSchema, headerSchema, TABLE_FORMAT, TABLE_VERSION, type TableRecord } from './table-format';

const stamp = z.object({ format: z.literal(TABLE_FORMAT), version: z.number() });

export interface ReadLog extends TableRecord {
  /** The first line that could not be read, from 1. The events stop before it. */
  damagedLine: number | null;
}

export const logLine = (entry: object): string => `${JSON.stringify(entry)}\n`;

export const writeLog = ({ header, events }: TableRecord): string =>
  [header, ...events].map(logLine).join('');

export function readLog(text: string, fileName: string): Result<ReadLog> {
  const [first = '', ...rest] = text.trim().split(/\r\n?|\n/);
  const opening = parseJson(first);
  if ((stamp.safeParse(opening).data?.version ?? 0) > TABLE_VERSION) {
    return refuse('newer-format', storageText.newer(fileName));
  }
  const header = headerSchema.safeParse(opening).data;
  if (!header) return refuse('damaged', storageText.notAGame(fileName));
  const events: TableRecord['events'] = [];
  for (const [index, line] of rest.entries()) {
    if (line.trim() === '') continue;
    const event = eventSchema.safeParse(parseJson(line)).data;
    if (!event) return accept({ header, events, damagedLine: index + 2 });
    events.push(event);
  }
  return accept({ header, events, damagedLine: null });
}
