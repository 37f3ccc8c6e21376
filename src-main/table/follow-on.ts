import type { Occupant, Series } from '@shared/contract/snapshot';
import { MAX_QUEUE, type TableSetup } from '@shared/contract/tables';
import type { Outcome, Seat } from '@shared/games/types';
import { isTheirs, ownerOf, standInFor } from '@shared/party';
import { matchScore, streakAfter } from '@shared/series';
import type { TableEvent, TableRecord } from '../storage/table-format';
import { newTableId } from '../storage/table-store';
import type { Timeline } from './timeline';

type Lineup = Pick<TableSetup, 'series' | 'occupants'>;
type WinnerStays = Extract<Series, { kind: 'winnerStays' }>;
type HasLeft = (occupant: Occupant) => boolean;

/** What a party knows of its guests that a table's save does not. */
export interface Attendance {
  /** The guests who have left, and are not waited for. */
  absent: readonly string[];
  /** The guests who want to play. Those whom the table does not know join the back of its queue. */
  willing: readonly Occupant[];
}

export const NO_PARTY: Attendance = { absent: [], willing: [] };

/** The match, with a queue of those who are waiting now. */
export function seriesNow(
  { header: { series }, occupants }: Timeline,
  { absent, willing }: Attendance,
): Series | null {
  if (series?.kind !== 'winnerStays') return series;
  const isAmong = (list: readonly Occupant[], name: string): boolean =>
    list.some((one) => isTheirs(one, name));
  const late = willing.filter(({ name }) => !isAmong(series.queue, name));
  const queue = [...series.queue, ...late].filter(
    (one) =>
      !absent.some((name) => isTheirs(one, name)) && !(one.kind === 'guest' && isAmong(occupants, one.name)),
  );
  return { ...series, queue };
}

function rotate(series: WinnerStays, seated: readonly Occupant[], winners: Seat[], hasLeft: HasLeft): Lineup {
  const queue = [...series.queue];
  const drawn = winners.length === 0;
  const stays = (occupant: Occupant, seat: Seat): boolean =>
    !hasLeft(occupant) && (drawn || winners.includes(seat));
  queue.push(...seated.filter((occupant, seat) => !stays(occupant, seat) && !hasLeft(occupant)));
  const occupants = seated.map((occupant, seat) =>
    stays(occupant, seat) ? occupant : (queue.shift() ?? occupant),
  );
  // With nobody waiting, it is a plain rematch.
  if (queue.length === 0) return { occupants, series: null };

  const { holders, streak } = streakAfter(series, winners);
  const isBroken = seated.some((occupant, seat) => holders.includes(seat) && hasLeft(occupant));
  return {
    occupants,
    series: {
      ...series,
      queue: queue.slice(0, MAX_QUEUE),
      ...(isBroken ? { holders: [], streak: 0 } : { holders, streak }),
    },
  };
}

function advance(
  series: Series | null,
  occupants: readonly Occupant[],
  outcome: Outcome,
  hasLeft: HasLeft,
): Lineup {
  if (series?.kind === 'winnerStays') return rotate(series, occupants, outcome.winners, hasLeft);
  if (!series) return { occupants: [...occupants], series };
  const decided = matchScore(series, occupants.length, outcome).champions.length > 0;
  const winners = decided ? [] : [...series.winners, outcome.winners];
  return { occupants: [...occupants], series: { ...series, winners } };
}

/** A rematch, or the next game of a match. */
export function nextSetup(timeline: Timeline, outcome: Outcome, attendance: Attendance): TableSetup {
  const { header, game, state } = timeline;
  const hasLeft: HasLeft = (occupant) =>
    occupant.kind !== 'person' && attendance.absent.some((name) => name === ownerOf(occupant));
  const { occupants, series } = advance(
    seriesNow(timeline, attendance),
    timeline.occupants,
    outcome,
    hasLeft,
  );
  const rotated = header.series ? game.nextOptions?.(state) : undefined;
  return {
    game: header.game,
    options: (rotated as TableSetup['options'] | undefined) ?? header.options,
    decks: header.decks,
    tutorial: false,
    rated: header.rated,
    series,
    occupants: occupants.map((occupant) =>
      occupant.kind === 'guest' && hasLeft(occupant) ? standInFor(occupant.name) : occupant,
    ),
  };
}

const seatChanges = (before: readonly Occupant[], after: readonly Occupant[]): TableEvent[] =>
  after.flatMap((occupant, seat) => (occupant === before[seat] ? [] : { type: 'seat', seat, occupant }));

/** A practice game that has had the first `step` moves of another, each from its own author. */
export function forkRecord({ header, occupants, moves, events }: Timeline, step: number): TableRecord {
  const kept = moves.slice(0, step);
  const seatingBefore = (index: number): readonly Occupant[] =>
    kept[index - 1]?.occupants ?? header.occupants;
  return {
    header: {
      ...header,
      id: newTableId(header.game),
      imported: false,
      startedAt: Date.now(),
      practice: true,
      tutorial: false,
      series: null,
      seed: undefined,
    },
    events: [
      ...kept.flatMap((move, index) => [...seatChanges(seatingBefore(index), move.occupants), move.event]),
      ...seatChanges(seatingBefore(kept.length), occupants),
      // Its lines keep their stars. What was written may tell of moves that it has not had.
      ...events.filter((event) => event.type === 'kept' && !event.work.text),
    ],
  };
}
