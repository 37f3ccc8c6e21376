import { onScopeDispose, ref } from 'vue';
import type { Place } from '@shared/games/scorpion/contract';
import type { Play } from '../play';

/** A press that strays less than this many pixels is a click. */
const SLACK = 8;

function placeUnder({ clientX, clientY }: PointerEvent): Place | null {
  const slot = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-place]');
  const [row, column] = slot?.dataset.place?.split(',').map(Number) ?? [];
  return row === undefined || column === undefined ? null : { row, column };
}

/** Drags anything marked `data-card` and `data-answer` to anything marked `data-place`. */
export function useDrag(play: Play) {
  const pointer = ref<{ x: number; y: number } | null>(null);
  let gesture: AbortController | undefined;

  function stop(): void {
    gesture?.abort();
    if (pointer.value) play.hovered.value = null;
    pointer.value = null;
  }

  function press(down: PointerEvent): void {
    const source = down.target instanceof Element ? down.target.closest<HTMLElement>('[data-card]') : null;
    const { card, answer } = source?.dataset ?? {};
    if (!card || down.button !== 0 || !play.placing.value) return;

    const follow = (event: PointerEvent): void => {
      if (!pointer.value) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
        play.letGo();
        play.choose(card, Number(answer));
      }
      pointer.value = { x: event.clientX, y: event.clientY };
      play.hovered.value = placeUnder(event);
    };
    const drop = (event: PointerEvent): void => {
      const place = pointer.value && placeUnder(event);
      stop();
      if (place) play.aimAt(place);
    };

    stop();
    gesture = new AbortController();
    const { signal } = gesture;
    window.addEventListener('pointermove', follow, { signal });
    window.addEventListener('pointerup', drop, { signal });
    window.addEventListener('pointercancel', stop, { signal });
  }

  onScopeDispose(stop);
  return { pointer, press };
}
