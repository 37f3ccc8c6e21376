import type { Occupant } from '@shared/contract/snapshot';
import { ownerOf } from '@shared/party';
import { TABLE_VERSION, type TableEvent, type TableHeader } from '../storage/table-format';

/** Version 1's only record of whose seat a bot kept: this, after the first 18 characters of their name. */
const STAND_IN_MARK = ' (bot)';
const STAND_IN_NAME_LENGTH = 18;

function withKeeps(occupant: Occupant, before?: Occupant): Occupant {
  if (occupant.kind !== 'bot' || !occupant.name.endsWith(STAND_IN_MARK)) return occupant;
  const cut = occupant.name.slice(0, -STAND_IN_MARK.length);
  const owner = before && ownerOf(before);
  return { ...occupant, keeps: owner?.slice(0, STAND_IN_NAME_LENGTH) === cut ? owner : cut.trim() };
}

export function upgradeHeader(header: TableHeader): TableHeader {
  const { occupants, series } = header;
  const upgraded = (seated: Occupant[]): Occupant[] => seated.map((occupant) => withKeeps(occupant));
  return {
    ...header,
    version: TABLE_VERSION,
    occupants: upgraded(occupants),
    series: series?.kind === 'winnerStays' ? { ...series, queue: upgraded(series.queue) } : series,
  };
}

/** A copy, in which the rules then note their reading of any list. */
export const upgradeEvent = (event: TableEvent, occupants: readonly Occupant[]): TableEvent =>
  event.type === 'seat'
    ? { ...event, occupant: withKeeps(event.occupant, occupants[event.seat]) }
    : { ...event };
