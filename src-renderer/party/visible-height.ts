import { onScopeDispose, ref, type Ref } from 'vue';

/** The height that the keyboard leaves, as CSS. Safari lays its keyboard over the page instead of resizing it. */
export function useVisibleHeight(): Readonly<Ref<string>> {
  const height = ref('100%');
  const viewport = window.visualViewport;

  function fit(): void {
    if (!viewport || viewport.scale > 1.01) return;
    const covered = viewport.height < document.documentElement.clientHeight - 1;
    height.value = covered ? `${viewport.height}px` : '100%';
    requestAnimationFrame(() => {
      if (covered) scrollTo(0, 0);
      if (document.activeElement?.matches('input, textarea'))
        document.activeElement.scrollIntoView({ block: 'nearest' });
    });
  }

  viewport?.addEventListener('resize', fit);
  onScopeDispose(() => viewport?.removeEventListener('resize', fit));
  return height;
}
