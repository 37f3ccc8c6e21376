import { computed } from 'vue';
import type { ReplayStep, TableSnapshot } from '@shared/contract/snapshot';
import { at } from '@shared/lists';
import type { TableContext } from '../table/context';
import { readingContext } from '../table/reading-context';

interface Position {
  ending: TableSnapshot;
  steps: ReplayStep[];
  step: number;
}

function snapshotAt({ ending, steps, step }: Position): TableSnapshot {
  return {
    ...ending,
    step,
    view: at(steps, step).view,
    seats: ending.seats.map((seat) => ({ ...seat, prompt: null, activity: null })),
    prompt: null,
    draft: null,
    feedback: null,
    log: { skipped: 0, lines: steps.slice(0, step + 1).flatMap(({ lines }) => lines) },
    outcome: step === steps.length - 1 ? ending.outcome : null,
    tutorial: false,
    canUndo: false,
  };
}

/** Lets a game's own table show any position of a finished game. */
export function replayContext(position: () => Position): TableContext {
  return {
    ...readingContext(computed(() => snapshotAt(position()))),
    sharedScreen: computed(() => false),
    localSeats: computed(() => []),
    replaying: true,
    isHost: true,
    act: async () => false,
    saveDraft() {},
    turnTo() {},
    standUp() {},
    async undo() {},
  };
}
