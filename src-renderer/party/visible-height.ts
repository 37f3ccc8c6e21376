import { onScopeDispose, ref, type Ref } from 'vue';

/** The most that a keyboard leaves of a phone's screen, in pixels. */
const KEYBOARD_LEAVES = 560;

const isInField = (): boolean => document.activeElement?.matches('input, textarea') === true;

/** The height that the keyboard leaves, as CSS. Safari lays its keyboard over the page instead of resizing it. */
export function useVisibleHeight(): { height: Readonly<Ref<string>>; typing: Readonly<Ref<boolean>> } {
  const height = ref('100%');
  const typing = ref(false);
  const viewport = window.visualViewport;

  function fit(): void {
    if (!viewport || viewport.scale > 1.01) return;
    const covered = viewport.height < document.documentElement.clientHeight - 1;
    height.value = covered ? `${viewport.height}px` : '100%';
    typing.value = viewport.height < KEYBOARD_LEAVES && isInField();
    requestAnimationFrame(() => {
      if (covered) scrollTo(0, 0);
      if (isInField()) document.activeElement?.scrollIntoView({ block: 'nearest' });
    });
  }

  viewport?.addEventListener('resize', fit);
  onScopeDispose(() => viewport?.removeEventListener('resize', fit));
  return { height, typing };
}
