import type { SeatStatus, TableSnapshot } from '@shared/contract/snapshot';
import type { Viewer } from '@shared/games/types';
import { stakeOf } from './stake';
import type { Table } from './table';
import { undoStepOf } from './undo';

const LOG_LINES = 120;

function seatStatuses({ timeline, bots, clocks }: Table): SeatStatus[] {
  return timeline.occupants.map((occupant, seat) => ({
    occupant,
    formerBot: timeline.seating.formerBotOf(seat),
    authors: timeline.seating.authorsOf(seat),
    prompt: timeline.game.prompt(timeline.state, seat),
    activity: bots.activityOf(seat),
    sources: timeline.sourcesOf(seat),
    clock: clocks.statusOf(seat),
  }));
}

/** The one way out for a game in progress: whatever a screen shows of it comes from here. */
export function snapshotOf(table: Table, viewer: Viewer): TableSnapshot {
  const { timeline } = table;
  const { game, state, header, lines } = timeline;
  const stake = header.rated ? stakeOf(timeline.record) : null;
  const undoStep = undoStepOf(timeline);
  const isCostly =
    game.mends && undoStep !== null && !timeline.practice && !timeline.outcome && !timeline.mendsTo(undoStep);
  const showing = table.show.cue;
  const { written } = timeline.kept;
  const { writing } = table.keeper;
  return {
    id: table.id,
    game: game.id,
    viewer,
    step: timeline.step,
    seats: seatStatuses(table),
    view: game.view(state, viewer),
    prompt: viewer === null || showing ? null : timeline.promptOf(viewer),
    draft: viewer === null ? null : table.drafts.of(viewer),
    feedback: viewer === null ? null : table.drafts.feedbackFor(viewer),
    asked: viewer === null ? {} : timeline.askedBy(viewer),
    log: { skipped: Math.max(0, lines.length - LOG_LINES), lines: lines.slice(-LOG_LINES) },
    outcome: timeline.outcome,
    series: table.series,
    practice: timeline.practice,
    tutorial: header.tutorial,
    paused: table.paused,
    ...(table.edition > 0 && { edition: table.edition }),
    canUndo: undoStep !== null,
    ...(isCostly && { undoMakesPractice: true }),
    ...(stake && { rated: stake.state }),
    ...(table.isTelevised && { televised: true }),
    ...(showing && { showing }),
    ...(Object.keys(written).length > 0 && { written }),
    ...(writing && { writing }),
  };
}
