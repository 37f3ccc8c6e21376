import { computed } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { at } from '@shared/lists';
import type { TableContext } from '../table/context';
import { onlookerContext } from '../table/reading-context';
import type { Position } from './use-replay';

function snapshotAt({ ending, from, page, step }: Position): TableSnapshot {
  const { view, lines, occupants } = at(page, step - from);
  return {
    ...ending,
    step,
    view,
    seats: ending.seats.map((status, seat) => ({
      ...status,
      occupant: occupants?.[seat] ?? status.occupant,
      prompt: null,
      activity: null,
    })),
    prompt: null,
    draft: null,
    feedback: null,
    log: { skipped: 0, lines },
    outcome: step === ending.step ? ending.outcome : null,
    tutorial: false,
    canUndo: false,
  };
}

/** Lets a game's own table show any position of a finished game. */
export function replayContext(position: () => Position): TableContext {
  return { ...onlookerContext(computed(() => snapshotAt(position()))), replaying: true, isHost: true };
}
