import { nextTick, shallowRef } from 'vue';
import type { Origin, Side } from '@shared/games/generals/contract';
import type { useTurn } from './use-turn';

/** A press that moves fewer pixels than this is a click. */
const SLACK = 8;

function sideUnder({ clientX, clientY }: PointerEvent): Side | null {
  const row = document.elementsFromPoint(clientX, clientY).find((element) => element.matches('[data-side]'));
  return row instanceof HTMLElement ? Number(row.dataset.side) : null;
}

/** Dragging a card from its button to a side's armies, by mouse, pen or finger. */
export function useDrag(turn: ReturnType<typeof useTurn>) {
  const dragged = shallowRef<Origin | null>(null);

  function start(press: PointerEvent, origin: Origin): void {
    const button = press.currentTarget;
    const card = button instanceof HTMLElement ? button.querySelector<HTMLElement>('.playing-card') : null;
    if (!(button instanceof HTMLElement) || !card) return;
    if (press.button !== 0 || turn.destinations(origin).length === 0) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    let over: Side | null = null;

    const move = (event: PointerEvent): void => {
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!dragged.value && Math.hypot(x, y) < SLACK) return;
      if (!dragged.value || sideUnder(event) !== over) turn.previewSend(origin, (over = sideUnder(event)));
      dragged.value = origin;
      Object.assign(card.style, { translate: `${x}px ${y}px`, zIndex: 30 });
    };

    const finish = async (event: PointerEvent): Promise<void> => {
      listeners.abort();
      if (!dragged.value) return;
      dragged.value = null;
      // The click that ends a drag must not choose the card again.
      const swallow = (click: Event): void => click.stopImmediatePropagation();
      button.addEventListener('click', swallow, { capture: true });
      setTimeout(() => button.removeEventListener('click', swallow, { capture: true }));
      turn.endPreview();
      if (event.type === 'pointerup') turn.send(origin, sideUnder(event));
      // The card's flight starts from where it was dropped.
      await nextTick();
      Object.assign(card.style, { translate: '', zIndex: '' });
    };

    button.setPointerCapture(press.pointerId);
    button.addEventListener('pointermove', move, { signal });
    button.addEventListener('pointerup', finish, { signal });
    button.addEventListener('pointercancel', finish, { signal });
  }

  return { dragged, start };
}
