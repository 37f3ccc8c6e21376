import { nextTick, onBeforeUnmount, onMounted, watch, type Ref } from 'vue';
import { useTable } from '@renderer/table/context';
import type { Scene } from '../scene';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Presses the button that names a key in `aria-keyshortcuts`, and keeps the focus where the next choice is. */
export function useKeys(root: Readonly<Ref<HTMLElement | null>>, scene: Scene): void {
  const table = useTable();
  const isAsked = (): boolean => table.snapshot.value.prompt !== null;
  const find = (selector: string) =>
    [...(root.value?.querySelectorAll<HTMLElement>(selector) ?? [])].filter(
      (element) => !element.closest('[inert], :disabled'),
    );
  const isOurs = (element: Element | null): boolean =>
    element === document.body || (element !== null && (root.value?.contains(element) ?? false));
  let usesKeyboard = false;

  function moveFocus(step: number): void {
    const choices = find('[data-choice]');
    const row = choices.length > 0 ? choices : find('[data-roving]');
    const index = row.findIndex((element) => element === document.activeElement);
    row.at(index < 0 ? 0 : (index + step) % row.length)?.focus();
  }

  function onKey(event: KeyboardEvent): void {
    usesKeyboard = true;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (
      event.target instanceof Element &&
      event.target.closest('input, textarea, [role$=dialog], [role=menu]')
    )
      return;
    const step = STEPS[event.key];
    const key = (event.key === 'Escape' ? 'Backspace' : event.key).toUpperCase();
    const button = find('[aria-keyshortcuts]').find(
      (element) => element.getAttribute('aria-keyshortcuts')?.toUpperCase() === key,
    );
    if (step && scene.line.isOpen) scene.line.goTo(scene.line.index + step);
    else if (step && scene.review.isOpen) scene.review.goTo(scene.review.index + step);
    else if (step && isAsked() && isOurs(document.activeElement)) moveFocus(step);
    else if (button && !event.repeat) button.click();
    else return;
    event.preventDefault();
  }

  const onPointer = (): boolean => (usesKeyboard = false);

  watch(
    () =>
      [
        scene.turn.stage,
        scene.turn.overflow?.side,
        scene.view.phase,
        scene.view.seat,
        scene.view.paratrooper,
        scene.review.isOpen,
        scene.line.isOpen,
        scene.hint.advice?.summary,
      ].join(),
    async () => {
      await nextTick();
      if (!usesKeyboard || !isOurs(document.activeElement)) return;
      const isLost = document.activeElement === document.body || document.activeElement?.closest('[inert]');
      (find('[data-choice]')[0] ?? (isLost && isAsked() ? find('[data-roving]')[0] : undefined))?.focus();
    },
  );

  onMounted(() => {
    window.addEventListener('keydown', onKey);
    window.addEventListener('pointerdown', onPointer);
  });
  onBeforeUnmount(() => {
    window.removeEventListener('keydown', onKey);
    window.removeEventListener('pointerdown', onPointer);
  });
}
