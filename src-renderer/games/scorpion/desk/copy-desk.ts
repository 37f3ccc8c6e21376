import { computed, watch } from 'vue';
import { kept } from '@renderer/kit/kept';
import type { Direction } from '@shared/games/scorpion/constants';
import { heirOf } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import type { Play } from '../play';

interface Opened {
  direction: Direction;
  cards: string[];
  /** Who has come to a shared screen to write, while it would show another seat. */
  writer?: Seat;
}

/** Which headline is open for punctuating and writing. It stays open as it grows, and after a reload. */
export function useCopyDesk({ table, view, canAct }: Play) {
  const opened = kept<Opened | null>(`scorpion-desk:${table.snapshot.value.id}`, null);
  const isOpen = computed(() => canAct.value && opened.value !== null);
  const headline = computed(
    () => (opened.value && heirOf(view.value.headlines, opened.value.direction, opened.value.cards)) ?? null,
  );

  function open(id: string): void {
    const found = view.value.headlines.find((each) => each.id === id);
    if (found) opened.value = { direction: found.direction, cards: found.cards.map((card) => card.id) };
  }

  function close(): void {
    const wasLent = opened.value?.writer !== undefined;
    opened.value = null;
    if (wasLent) table.standUp();
  }

  function writeAs(writer: Seat): void {
    opened.value &&= { ...opened.value, writer };
  }

  // The screen turns back after each of the writer's actions, a comma included.
  watch(
    [() => opened.value?.writer, () => view.value.seat],
    ([writer]) => {
      if (writer !== undefined && canAct.value && table.localSeats.value.includes(writer))
        table.turnTo(writer);
    },
    { immediate: true },
  );

  return { isOpen, headline, open, close, writeAs };
}
