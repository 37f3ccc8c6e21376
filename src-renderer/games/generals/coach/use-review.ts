import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import type { TableContext } from '@renderer/table/context';
import type { ReplayStep } from '@shared/contract/snapshot';
import type { Account } from '@shared/games/generals/advice';
import type { GeneralsTypes, GeneralsView } from '@shared/games/generals/contract';
import type { LineStep } from '@shared/games/generals/line';
import { changesOf, turningPointsOf } from '@shared/games/generals/swings';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import type { Mover } from '@shared/text/generals-review';

export interface PlayedTurn {
  step: number;
  seat: Seat;
  /** Before the turn. */
  view: GeneralsView;
  played: LineStep;
  words: string;
}

function turnsIn(steps: ReplayStep<GeneralsTypes>[]): PlayedTurn[] {
  return steps.flatMap(({ view, move }, step) => {
    const next = steps[step + 1];
    if (move?.action?.type !== 'turn' || !next?.view.last) return [];
    const { placed, drawn } = next.view.last;
    const paratrooper = placed.find((placement) => placement.paratrooper)?.card ?? null;
    const played = { turn: move.action.turn, paratrooper, drawn, supposed: [] };
    return { step, seat: move.seat, view: { ...view, ask: null }, played, words: next.lines[0] ?? '' };
  });
}

/** A finished game as one seat lived it. The coach's accounts arrive one at a time, so the graph draws itself. */
export function useReview(table: TableContext<GeneralsTypes>) {
  const isOpen = shallowRef(false);
  const seat = shallowRef<Seat>(0);
  const turns = shallowRef<PlayedTurn[]>([]);
  const accounts = shallowRef<Account[]>([]);
  const index = shallowRef(0);
  const failure = shallowRef<string | null>(null);
  /** Counts closings, so that a study whose panel has gone stops. */
  let sitting = 0;

  const people = computed(() =>
    table.snapshot.value.seats.flatMap(({ occupant }, each) => (occupant.kind === 'bot' ? [] : each)),
  );
  const changes = computed(() => changesOf(accounts.value));
  const turningPoints = computed(() => turningPointsOf(accounts.value));

  function close(): void {
    isOpen.value = false;
    sitting++;
  }

  async function open(
    from = table.localSeats.value[0] ?? table.snapshot.value.viewer ?? people.value[0] ?? 0,
  ) {
    const mine = ++sitting;
    if (from !== seat.value) [seat.value, accounts.value] = [from, []];
    isOpen.value = true;
    failure.value = null;
    const replay = await table.replay();
    if (mine !== sitting) return;
    if (!replay.ok) return void (failure.value = replay.error.message);
    turns.value = turnsIn(replay.value);
    for (const { step } of turns.value.slice(accounts.value.length)) {
      const answer = await table.advise({ topic: 'account' }, { step: step + 1, seat: from });
      if (mine !== sitting) return;
      if (!answer.ok) return void (failure.value = answer.error.message);
      if (answer.value.topic === 'account') accounts.value = [...accounts.value, answer.value];
    }
    if (index.value === 0) index.value = turningPoints.value[0]?.main.turn ?? 0;
  }

  watch([() => table.snapshot.value.id, () => table.snapshot.value.step], () => {
    close();
    [turns.value, accounts.value, index.value] = [[], [], 0];
  });
  onScopeDispose(close);

  const account = computed(() => (isOpen.value ? accounts.value[index.value] : undefined));
  const shown = computed((): PlayedTurn | undefined => {
    const turn = isOpen.value ? turns.value[index.value] : undefined;
    if (!turn || turn.view.seat === seat.value) return turn;
    return {
      ...turn,
      view: { ...turn.view, seat: seat.value, paratrooper: account.value?.paratrooper ?? null },
    };
  });

  function moverOf(turn: number): Mover {
    const mover = at(turns.value, turn).seat;
    if (mover === seat.value) return { kind: 'you' };
    return table.snapshot.value.seats.length === 2
      ? { kind: 'rival' }
      : { kind: 'named', name: table.nameOf(mover) };
  }

  return {
    isOpen,
    seat,
    people,
    turns,
    accounts,
    changes,
    turningPoints,
    index,
    failure,
    shown,
    account,
    moverOf,
    goTo: (turn: number) => (index.value = Math.max(0, Math.min(turns.value.length - 1, turn))),
    open,
    close,
  };
}
