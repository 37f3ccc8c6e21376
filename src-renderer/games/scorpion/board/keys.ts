import { nextTick, onScopeDispose, watch, type Ref } from 'vue';
import { useShortcuts } from '@renderer/kit/keys';
import { MAX_ANSWERS } from '@shared/cards';
import { range } from '@shared/lists';
import type { Play } from '../play';

/** Number keys pick a card, and the focus follows the move: from the hand to the board and back. */
export function useKeys(play: Play, root: Readonly<Ref<HTMLElement | null>>) {
  const { view, placing, position } = play;
  const find = (selector: string) => root.value?.querySelector<HTMLElement>(selector);
  let byKeyboard = false;

  async function focusBoard(): Promise<void> {
    await nextTick();
    if (!byKeyboard) return;
    const targets = ['.pinned', ':focus', '[tabindex="0"]', ''].map((state) => find(`.target${state}`));
    targets.find(Boolean)?.focus();
  }

  async function focusHand(): Promise<void> {
    await nextTick();
    find('.hand button:enabled')?.focus();
  }

  function pick(number: number): void {
    const card = view.value.hand.find(({ kind }) => kind === (number === 0 ? 'headline' : 'trivia'));
    const answer = Math.max(0, number - 1);
    if (!card || answer >= card.faces.length || card.places.length === 0) return;
    play.choose(card.id, answer);
    void focusBoard();
  }

  useShortcuts({
    ...Object.fromEntries(range(MAX_ANSWERS + 1).map((number) => [number, () => pick(number)])),
    Escape() {
      play.letGo();
      void focusHand();
    },
  });

  // A placed card takes the focused button with it.
  watch(
    [position, placing],
    () => {
      const focused = document.activeElement;
      const isAdrift = focused === document.body || focused?.closest('.board');
      if (byKeyboard && placing.value && isAdrift) void focusHand();
    },
    { flush: 'post' },
  );

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener('keydown', () => (byKeyboard = true), options);
  addEventListener('pointerdown', () => (byKeyboard = false), options);
  onScopeDispose(() => listening.abort());

  return { focusBoard };
}
