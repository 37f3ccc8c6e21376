import type { ReplayStep } from '@shared/contract/snapshot';
import type { Viewer } from '@shared/games/types';
import { at } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import type { Slices } from '../storage/slices';
import type { Timeline } from './timeline';

/** In characters of JSON. Every step holds a whole view, and a reply is written in one go. */
const MAX_PAGE_LENGTH = 1_000_000;
const MAX_WHOLE_LENGTH = 12_000_000;

function stepOf(timeline: Timeline, viewer: Viewer, step: number): ReplayStep {
  const { game, moves, lines } = timeline;
  const move = moves[step];
  const view = game.view(timeline.stateAt(step), viewer);
  const added = lines.slice(moves[step - 1]?.firstLine, move?.firstLine);
  if (!move) return { view, lines: added, move: null };
  const { event, occupants } = move;
  const action = event.type === 'move' ? event.action : null;
  return {
    view,
    lines: added,
    move: { seat: event.seat, action, author: at(occupants, event.seat) },
    ...(occupants !== timeline.occupants && { occupants: [...occupants] }),
  };
}

/** Only for a finished game, since it shows every seat's actions. */
export function* replayOf(
  timeline: Timeline,
  viewer: Viewer,
  { from, count }: { from?: number; count?: number },
): Slices<Result<ReplayStep[]>> {
  const isPage = from !== undefined || count !== undefined;
  const steps: ReplayStep[] = [];
  let length = 0;
  for (let step = from ?? 0; step <= timeline.step && steps.length !== count; step++) {
    const shown = stepOf(timeline, viewer, step);
    steps.push(shown);
    length += JSON.stringify(shown).length;
    if (isPage && length > MAX_PAGE_LENGTH) break;
    if (length > MAX_WHOLE_LENGTH) return refuse('too-long', hostText.replayTooLong);
    yield;
  }
  return accept(steps);
}
