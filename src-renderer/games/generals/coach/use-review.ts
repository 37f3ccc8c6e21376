import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import type { TableContext } from '@renderer/table/context';
import type { ReplayStep } from '@shared/contract/snapshot';
import type { Review } from '@shared/games/generals/advice';
import type { GeneralsTypes, GeneralsView, Turn } from '@shared/games/generals/contract';
import type { Seat } from '@shared/games/types';

export interface PlayedTurn {
  step: number;
  seat: Seat;
  /** Before the turn. */
  view: GeneralsView;
  turn: Turn;
  words: string;
}

function turnsIn(steps: ReplayStep<GeneralsTypes>[]): PlayedTurn[] {
  return steps.flatMap(({ view, move }, step) => {
    if (move?.action?.type !== 'turn') return [];
    const turn = { ...move.action.turn, discards: [...move.action.turn.discards] };
    return {
      step,
      seat: move.seat,
      view: { ...view, ask: null },
      turn,
      words: steps[step + 1]?.lines[0] ?? '',
    };
  });
}

export const isTurningPoint = ({ verdict }: Review): boolean =>
  verdict === 'mistake' || verdict === 'blunder';

/** A finished game, turn by turn. The coach's verdicts arrive one at a time, so the graph draws itself. */
export function useReview(table: TableContext<GeneralsTypes>) {
  const isOpen = shallowRef(false);
  const turns = shallowRef<PlayedTurn[]>([]);
  const verdicts = shallowRef<Review[]>([]);
  const index = shallowRef(0);
  const failure = shallowRef<string | null>(null);
  /** Counts closings, so that a study whose panel has gone stops. */
  let sitting = 0;

  function close(): void {
    isOpen.value = false;
    sitting++;
  }

  async function open(): Promise<void> {
    const mine = ++sitting;
    isOpen.value = true;
    failure.value = null;
    const replay = await table.replay();
    if (mine !== sitting) return;
    if (!replay.ok) return void (failure.value = replay.error.message);
    turns.value = turnsIn(replay.value);
    for (const { step, seat, turn } of turns.value.slice(verdicts.value.length)) {
      const answer = await table.advise({ topic: 'review', played: turn }, { step, seat });
      if (mine !== sitting) return;
      if (!answer.ok) return void (failure.value = answer.error.message);
      if (answer.value.topic === 'review') verdicts.value = [...verdicts.value, answer.value];
    }
    if (index.value === 0) index.value = Math.max(0, verdicts.value.findIndex(isTurningPoint));
  }

  watch([() => table.snapshot.value.id, () => table.snapshot.value.step], () => {
    close();
    [turns.value, verdicts.value, index.value] = [[], [], 0];
  });
  onScopeDispose(close);

  return {
    isOpen,
    turns,
    verdicts,
    index,
    failure,
    shown: computed(() => (isOpen.value ? turns.value[index.value] : undefined)),
    verdict: computed(() => (isOpen.value ? verdicts.value[index.value] : undefined)),
    goTo: (turn: number) => (index.value = Math.max(0, Math.min(turns.value.length - 1, turn))),
    open,
    close,
  };
}
