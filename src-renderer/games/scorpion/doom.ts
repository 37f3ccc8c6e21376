import { shallowRef, watch, type Ref } from 'vue';
import type { TableContext } from '@renderer/table/context';
import type { Doom } from '@shared/games/scorpion/advice';
import type { HandCard, Placement, ScorpionTypes } from '@shared/games/scorpion/contract';
import { samePlace } from '@shared/games/scorpion/grid';

const isOf =
  ({ card, answer, place }: Placement) =>
  (doom: Doom): boolean =>
    doom.card === card && doom.answer === answer && samePlace(doom.place, place);

/** A player whose every move dooms a line can do nothing about it, and is spared the warning. */
export function avoidable(hand: readonly HandCard[], doomed: Doom[]): Doom[] {
  const placements = hand.flatMap(({ id, faces, places }) =>
    places.flatMap((place) => faces.map((_, answer) => ({ card: id, answer, place }))),
  );
  return placements.every((placement) => doomed.some(isOf(placement))) ? [] : doomed;
}

/** The lines that a placement would leave with no way to read. The editor is asked once for all of a hand. */
export function useDoom(
  table: TableContext<ScorpionTypes>,
  placing: Readonly<Ref<boolean>>,
  position: Readonly<Ref<string>>,
): (placement: Placement) => Doom[] {
  const doomed = shallowRef<Doom[]>([]);
  // Punctuation can save a line, or spoil it.
  const wording = (): string => table.snapshot.value.view.headlines.map(({ text }) => text).join('\n');

  watch(
    [placing, position, wording],
    async (_now, _before, onCleanup) => {
      let isStale = false;
      onCleanup(() => (isStale = true));
      doomed.value = [];
      if (!placing.value) return;
      const answer = await table.advise({ topic: 'doom' });
      if (!isStale && answer.ok && answer.value.topic === 'doom')
        doomed.value = avoidable(table.snapshot.value.view.hand, answer.value.doomed);
    },
    { immediate: true },
  );

  return (placement) => doomed.value.filter(isOf(placement));
}
