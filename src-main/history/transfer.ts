import type { Occupant } from '@shared/contract/snapshot';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import type { TableRecord } from '../storage/table-format';
import { readLog } from '../storage/table-log';
import { Timeline } from '../table/timeline';

/** Another computer's phones and models are not here. */
const localised = (occupant: Occupant): Occupant =>
  occupant.kind === 'bot'
    ? { kind: 'bot', name: occupant.name, bot: occupant.bot }
    : { kind: 'person', name: occupant.name };

/** A game from a file, which must replay from its first line to its last. */
export function readGameFile(text: string, name: string): Result<TableRecord> {
  const log = readLog(text, name);
  if (!log.ok) return log;
  const { header, events, damagedLine } = log.value;
  if (damagedLine !== null) return refuse('damaged', storageText.damagedLine(name, damagedLine));
  const record: TableRecord = {
    header: { ...header, imported: true, series: null, occupants: header.occupants.map(localised) },
    events: events.map((event) =>
      event.type === 'seat' ? { ...event, occupant: localised(event.occupant) } : event,
    ),
  };
  const replayed = Timeline.replay(record);
  if (!replayed.ok) return replayed;
  const { eventCount } = replayed.value;
  if (eventCount < events.length) return refuse('damaged', storageText.impossibleEntry(name, eventCount + 1));
  return accept(record);
}
