import { z } from 'zod';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { parseJson } from './json-file';
import { eventSchema, headerSchema, TABLE_FORMAT, TABLE_VERSION, type TableRecord } from './table-format';

const stamp = z.object({ format: z.literal(TABLE_FORMAT), version: z.number() });

export const logLine = (entry: object): string => `${JSON.stringify(entry)}\n`;

export const writeLog = ({ header, events }: TableRecord): string =>
  [header, ...events].map(logLine).join('');

/** Reads up to the first damaged line. `whole` is false if anything was left unread or the last line is open. */
export function readLog(text: string, fileName: string): Result<TableRecord & { whole: boolean }> {
  const [first, ...rest] = text.trimEnd().split('\n').map(parseJson);
  if ((stamp.safeParse(first).data?.version ?? 0) > TABLE_VERSION) {
    return refuse('newer-format', storageText.newer(fileName));
  }
  const header = headerSchema.safeParse(first).data;
  if (!header) return refuse('damaged', storageText.damaged(fileName));
  const events: TableRecord['events'] = [];
  for (const entry of rest) {
    const event = eventSchema.safeParse(entry).data;
    if (!event) break;
    events.push(event);
  }
  return accept({ header, events, whole: events.length === rest.length && text.endsWith('\n') });
}
