import { at } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import type { Timeline } from './timeline';

/** The position before the lone person's latest move in play, or null where undo is not allowed. */
export function undoStepOf(timeline: Timeline): number | null {
  const { game, occupants, moves, seats } = timeline;
  const people = seats.filter((seat) => at(occupants, seat).kind !== 'bot');
  if (!game.undoable || people.length !== 1) return null;
  const step = moves.findLastIndex(
    ({ event }, from) => event.seat === people[0] && !game.outcome(timeline.stateAt(from)),
  );
  return step < 0 ? null : step;
}

/** The position that an undo goes back to, for a player who was looking at `seenStep`. */
export function undoTargetOf(timeline: Timeline, seenStep: number): Result<number> {
  const step = undoStepOf(timeline);
  if (step === null) return refuse('nothing-to-undo', hostText.nothingToUndo);
  // A bot may have replied since the player looked, but the move to take back must be one that they saw.
  if (seenStep <= step || seenStep > timeline.step) return refuse('stale', hostText.stale);
  return accept(step);
}
