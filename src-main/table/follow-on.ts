import type { Occupant, Series } from '@shared/contract/snapshot';
import type { TableSetup } from '@shared/contract/tables';
import type { Outcome } from '@shared/games/types';
import { matchScore } from '@shared/series';
import type { TableRecord } from '../storage/table-format';
import { newTableId } from '../storage/table-store';
import type { Timeline } from './timeline';

function advance(
  series: Series | null,
  seated: Occupant[],
  outcome: Outcome,
): Pick<TableSetup, 'series' | 'occupants'> {
  const occupants = [...seated];
  if (series?.kind === 'bestOf') {
    const decided = matchScore(series, occupants.length, outcome).champions.length > 0;
    return { occupants, series: { ...series, winners: decided ? [] : [...series.winners, outcome.winners] } };
  }
  if (!series || outcome.winners.length === 0) return { occupants, series };

  const queue = [...series.queue];
  seated.forEach((occupant, seat) => {
    if (outcome.winners.includes(seat)) return;
    queue.push(occupant);
    occupants[seat] = queue.shift() ?? occupant;
  });
  const held = outcome.winners.join() === series.holders.join();
  return {
    occupants,
    series: { ...series, queue, holders: outcome.winners, streak: held ? series.streak + 1 : 1 },
  };
}

/** A rematch, or the next game of a match. */
export function nextSetup(timeline: Timeline, outcome: Outcome): TableSetup {
  const { header, game, state } = timeline;
  const rotated = header.series ? game.nextOptions?.(state) : undefined;
  return {
    game: header.game,
    options: (rotated as TableSetup['options'] | undefined) ?? header.options,
    decks: header.decks,
    tutorial: false,
    ...advance(header.series, timeline.occupants, outcome),
  };
}

/** A practice game that has had the first `step` moves of another. */
export function forkRecord({ header, occupants, moves }: Timeline, step: number): TableRecord {
  return {
    header: {
      ...header,
      id: newTableId(header.game),
      imported: false,
      occupants,
      startedAt: Date.now(),
      practice: true,
      tutorial: false,
      series: null,
      seed: undefined,
    },
    events: moves.slice(0, step).map((move) => move.event),
  };
}
