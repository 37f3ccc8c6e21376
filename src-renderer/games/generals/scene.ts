import { computed, inject, provide, proxyRefs, watch, type InjectionKey } from 'vue';
import { steady } from '@renderer/kit/steady';
import { useTable, type TableContext } from '@renderer/table/context';
import type { Card } from '@shared/games/generals/cards';
import type { GeneralsTypes, Origin, Side } from '@shared/games/generals/contract';
import { seatsOf, sideOf } from '@shared/games/generals/sides';
import { armiesAfter } from '@shared/games/generals/turns';
import { BOARD, type SideLabel } from '@shared/text/generals-table';
import { useHint } from './coach/use-hint';
import { useLine } from './coach/use-line';
import { useReview } from './coach/use-review';
import { frontsAfter } from './play/forecast';
import { placedBy } from './play/half-turn';
import { useDrag } from './play/use-drag';
import { useTurn } from './play/use-turn';

function createScene(table: TableContext<GeneralsTypes>, forecasts: boolean) {
  const line = useLine(table);
  const turn = useTurn(table, line.isOpen, forecasts);
  const hint = useHint(table);
  const review = useReview(table);

  const view = computed(() => line.view.value ?? review.shown.value?.view ?? table.snapshot.value.view);
  const rules = computed(() => view.value.position.rules);
  const localSides = computed(() => {
    const seats = review.isOpen.value ? [review.seat.value] : table.localSeats.value;
    return [...new Set(seats.map((seat) => sideOf(rules.value, seat)))];
  });
  /** The side at the near edge. It stays put when people take turns at one screen. */
  const home = computed(() => localSides.value[0] ?? sideOf(rules.value, view.value.seat ?? 0));
  const label = (side: Side): SideLabel => ({
    names: seatsOf(rules.value, side).map((seat) => table.nameOf(seat)),
    you: localSides.value.length === 1 && localSides.value[0] === side,
  });

  const placed = computed(() => placedBy(view.value, turn.half.value));
  const previewed = computed(() => turn.preview.value ?? turn.half.value);
  const suggestion = computed(() => {
    if (line.isOpen.value) return null;
    const action = hint.advice.value?.action;
    if (review.isOpen.value) return review.account.value?.better?.turn ?? review.shown.value?.played.turn;
    return action?.type === 'turn' ? action.turn : null;
  });
  watch([review.isOpen, review.index, review.seat], line.close, { flush: 'sync' });

  // Not `reactive`, which would track every card of every view, though a view is only ever replaced whole.
  return proxyRefs({
    view,
    rules,
    home,
    label,
    turn: proxyRefs(turn),
    hint: proxyRefs(hint),
    review: proxyRefs(review),
    line: proxyRefs(line),
    drag: proxyRefs(useDrag(turn)),
    /** The cards that the half-made turn has put down. */
    placed,
    armies: computed(() => armiesAfter(view.value.position, placed.value, turn.half.value.discards)),
    discard: computed(() => [...view.value.position.discard, ...turn.half.value.discards]),
    /** The card that the preview would add. */
    ghosts: computed(() =>
      placedBy(view.value, previewed.value).filter(
        ({ card }) => !placed.value.some((it) => it.card === card),
      ),
    ),
    fronts: steady(() => frontsAfter(view.value, previewed.value)),
    /** The people at this screen are on one side, and it lost. */
    isDefeat: computed(() => label(home.value).you && ![null, home.value].includes(view.value.winner)),
    /** What the coach would do with this card. */
    tagOf(origin: Origin | Card): string | null {
      if (origin === 'paratrooper' && view.value.position.mover !== view.value.seat) return null;
      const { take, give, discards = [] } = suggestion.value ?? {};
      if (origin === take) return origin === 'paratrooper' ? BOARD.tags.land : BOARD.tags.take;
      if (origin === give) return BOARD.tags.give;
      return discards.some((card) => card === origin) ? BOARD.tags.discard : null;
    },
  });
}

/** What the table shows: the viewer's position with their half-made turn, a position under review, or a step of a line. */
export type Scene = ReturnType<typeof createScene>;

const sceneKey: InjectionKey<Scene> = Symbol('generals scene');

/** Without `forecasts` nothing tells what a turn would do before it is played, as a puzzle requires. */
export function provideScene(table = useTable<GeneralsTypes>(), { forecasts = true } = {}): Scene {
  const scene = createScene(table, forecasts);
  provide(sceneKey, scene);
  return scene;
}

export function useScene(): Scene {
  const scene = inject(sceneKey);
  if (!scene) throw new Error('This component belongs inside the Generals table');
  return scene;
}
