import { nextTick, watch, type Ref } from 'vue';
import { animateOnTop, motionMs } from '@renderer/kit/motion';
import { cardAt } from '@shared/games/scorpion/grid';
import type { Play } from '../play';

const FLIGHT_MS = 520;

/** Flies a card from where it lay, in the hand or on the board, so that the eye can follow another player's move. */
export function useTravel({ view, preview }: Play, root: Readonly<Ref<HTMLElement | null>>): void {
  const find = (selector: string) => root.value?.querySelector<HTMLElement>(selector);

  watch(
    () => ({ grid: view.value.grid, previewed: preview.value?.card.id }),
    async ({ grid }, before) => {
      const [card, ...more] = grid.filter((each) => cardAt(before.grid, each)?.id !== each.id);
      if (!card || more.length > 0 || card.id === before.previewed) return;
      const duration = motionMs(FLIGHT_MS);
      if (duration === 0) return;
      const onBoard = `[data-tile="${card.id}"]`;
      const inHand = `[data-card="${card.id}"][data-answer="${card.answer}"]`;
      const from = (find(onBoard) ?? find(inHand))?.getBoundingClientRect();
      await nextTick();
      const tile = find(onBoard);
      if (!from || !tile) return;
      const to = tile.getBoundingClientRect();
      const x = from.x + from.width / 2 - (to.x + to.width / 2);
      const y = from.y + from.height / 2 - (to.y + to.height / 2);
      animateOnTop(
        tile,
        [
          { transform: `translate(${x}px, ${y}px)` },
          { transform: 'scale(1.25) rotate(-3deg)', offset: 0.75 },
          { transform: 'none' },
        ],
        { duration, easing: 'ease-in-out' },
      );
    },
  );
}
