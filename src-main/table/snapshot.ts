import type { ReplayStep, SeatStatus, TableSnapshot } from '@shared/contract/snapshot';
import type { Viewer } from '@shared/games/types';
import { range } from '@shared/lists';
import type { Table } from './table';
import type { Timeline } from './timeline';

const LOG_LINES = 120;

function seatStatuses({ timeline, bots, clocks }: Table): SeatStatus[] {
  return timeline.occupants.map((occupant, seat) => ({
    occupant,
    formerBot: null,
    authors: {},
    prompt: timeline.game.prompt(timeline.state, seat),
    activity: bots.activityOf(seat),
    sources: timeline.sourcesOf(seat),
    clock: clocks.statusOf(seat),
  }));
}

/** The one way out for a game in progress: whatever a screen shows of it comes from here. */
export function snapshotOf(table: Table, viewer: Viewer): TableSnapshot {
  const { timeline } = table;
  const { game, state, header } = timeline;
  const draft = viewer === null ? null : table.draftOf(viewer);
  const log = game.log(state, viewer, timeline.names);
  return {
    id: table.id,
    game: game.id,
    viewer,
    step: timeline.step,
    seats: seatStatuses(table),
    view: game.view(state, viewer),
    prompt: viewer === null ? null : timeline.promptOf(viewer),
    draft,
    feedback: viewer === null || draft === null ? null : game.checkDraft(state, viewer, draft),
    asked: viewer === null ? {} : timeline.askedBy(viewer),
    log: { skipped: Math.max(0, log.length - LOG_LINES), lines: log.slice(-LOG_LINES) },
    outcome: timeline.outcome,
    series: header.series,
    practice: timeline.practice,
    tutorial: header.tutorial,
    paused: table.paused,
    canUndo: table.undoStep() !== null,
  };
}

/** Only for a finished game, since it shows every seat's actions. */
export function replayOf(timeline: Timeline, viewer: Viewer): ReplayStep[] {
  const { game, names, moves } = timeline;
  let told = 0;
  return range(timeline.step + 1).map((step) => {
    const state = timeline.stateAt(step);
    const log = game.log(state, viewer, names);
    const lines = log.slice(told);
    told = log.length;
    const event = moves[step]?.event;
    const move = event ? { seat: event.seat, action: event.type === 'move' ? event.action : null } : null;
    return { view: game.view(state, viewer), lines, move };
  });
}
