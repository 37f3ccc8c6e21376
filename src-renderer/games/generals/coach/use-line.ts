import { computed, shallowRef, watch } from 'vue';
import type { TableContext } from '@renderer/table/context';
import type { Card } from '@shared/games/generals/cards';
import type { GeneralsTypes, GeneralsView } from '@shared/games/generals/contract';
import { viewAfter, type LineStep } from '@shared/games/generals/line';
import { at } from '@shared/lists';

/** Turns that the board plays out one at a time, in place of the real position. */
export function useLine(table: TableContext<GeneralsTypes>) {
  const steps = shallowRef<readonly LineStep[]>([]);
  const views = shallowRef<GeneralsView[]>([]);
  /** How many steps have been played. */
  const index = shallowRef(0);
  const supposed = computed(() => steps.value.slice(0, index.value).flatMap((step) => step.supposed));

  function close(): void {
    [steps.value, views.value, index.value] = [[], [], 0];
  }

  function open(start: GeneralsView, line: readonly LineStep[], played = 1): void {
    const all: GeneralsView[] = [{ ...start, ask: null }];
    for (const step of line) all.push(viewAfter(at(all, all.length - 1), step));
    [steps.value, views.value, index.value] = [line, all, Math.min(played, line.length)];
  }

  // A line can show a Paratrooper, so it goes as soon as the screen is veiled or the game moves on.
  const { snapshot, veiled } = table;
  watch([() => snapshot.value.id, () => snapshot.value.step, () => snapshot.value.viewer, veiled], close, {
    flush: 'sync',
  });

  return {
    steps,
    index,
    isOpen: computed(() => steps.value.length > 0),
    view: computed(() => views.value[index.value]),
    supposes: (card: Card | undefined): boolean => card !== undefined && supposed.value.includes(card),
    goTo: (step: number) => (index.value = Math.max(0, Math.min(steps.value.length, step))),
    open,
    close,
  };
}
