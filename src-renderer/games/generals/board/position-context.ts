import { computed, type Ref } from 'vue';
import type { TableContext } from '@renderer/table/context';
import type { Occupant, TableSnapshot } from '@shared/contract/snapshot';
import type { GeneralsTypes, GeneralsView, Turn } from '@shared/games/generals/contract';
import { at, range } from '@shared/lists';
import { refuse } from '@shared/result';
import { LINE } from '@shared/text/generals-line';

function snapshotOf(view: GeneralsView, occupants: Occupant[], step: number): TableSnapshot<GeneralsTypes> {
  const prompt = view.ask && { kind: 'turn', due: true, id: step };
  return {
    id: 'position',
    game: 'generals',
    viewer: view.seat,
    step,
    seats: range(view.position.rules.seatCount).map((seat) => ({
      occupant: at(occupants, seat),
      formerBot: null,
      authors: {},
      prompt: null,
      activity: null,
      sources: {},
      clock: null,
    })),
    view,
    prompt,
    draft: null,
    feedback: null,
    asked: {},
    log: { skipped: 0, lines: [] },
    outcome: null,
    series: null,
    practice: true,
    tutorial: false,
    paused: false,
    canUndo: false,
  };
}

/** A table with no game behind it. Each new view is a new question, and a turn goes to `onTurn`. */
export function positionContext(
  view: Readonly<Ref<GeneralsView>>,
  occupants: Readonly<Ref<Occupant[]>>,
  onTurn: (turn: Turn) => void,
): TableContext<GeneralsTypes> {
  const step = computed<number>((previous = 0) => (view.value, previous + 1));
  const noGame = async () => refuse('no-game', LINE.noGame);
  return {
    snapshot: computed(() => snapshotOf(view.value, occupants.value, step.value)),
    sharedScreen: computed(() => false),
    veiled: computed(() => false),
    localSeats: computed(() => [view.value.seat ?? 0]),
    replaying: true,
    isHost: false,
    nameOf: (seat) => at(occupants.value, seat).name,
    async act(action) {
      if (action.type === 'turn') onTurn(action.turn);
      return true;
    },
    saveDraft() {},
    advise: noGame,
    askCurtain: async () => true,
    turnTo() {},
    standUp() {},
    async undo() {},
    replay: noGame,
    async playOn() {},
  };
}
