import { nextTick, watch, type Ref } from 'vue';
import { motionMs } from '@renderer/kit/motion';
import type { Play } from '../play';

const FLIGHT_MS = 520;

/** Flies each new card from where it lay in the hand, so that the eye can follow another player's move. */
export function useTravel({ view, preview }: Play, root: Readonly<Ref<HTMLElement | null>>): void {
  const find = (selector: string) => root.value?.querySelector<HTMLElement>(selector);

  watch(
    () => ({ grid: view.value.grid, previewed: preview.value?.card.id }),
    async ({ grid }, before) => {
      const [card, ...more] = grid.filter(({ id }) => !before.grid.some((old) => old.id === id));
      if (!card || more.length > 0 || card.id === before.previewed) return;
      const duration = motionMs(FLIGHT_MS);
      if (duration === 0) return;
      const from = find(`[data-card="${card.id}"][data-answer="${card.answer}"]`)?.getBoundingClientRect();
      await nextTick();
      const tile = find(`[data-tile="${card.id}"]`);
      if (!from || !tile) return;
      const to = tile.getBoundingClientRect();
      const x = from.x + from.width / 2 - (to.x + to.width / 2);
      const y = from.y + from.height / 2 - (to.y + to.height / 2);
      tile.animate(
        [
          { transform: `translate(${x}px, ${y}px)`, zIndex: 5 },
          { transform: 'scale(1.25) rotate(-3deg)', zIndex: 5, offset: 0.75 },
          { transform: 'none', zIndex: 5 },
        ],
        { duration, easing: 'ease-in-out' },
      );
    },
  );
}
