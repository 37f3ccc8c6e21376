import { onBeforeUnmount, onMounted, watch, type Ref, type WatchSource } from 'vue';

const SIZES_REM = [1.35, 1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.72];

/**
 * Sets `--fitted` to the largest type in which the box need not scroll, since nobody can scroll a television.
 * Where none is small enough it sets `data-crowded`, for the styles around it to make room, and tries again.
 */
export function useShrinkToFit(box: Readonly<Ref<HTMLElement | null>>, content: WatchSource): void {
  function fit(): void {
    const element = box.value;
    const inner = element?.firstElementChild;
    if (!element || !(inner instanceof HTMLElement)) return;
    for (const isCrowded of [false, true]) {
      element.toggleAttribute('data-crowded', isCrowded);
      for (const size of SIZES_REM) {
        element.style.setProperty('--fitted', `${size}rem`);
        // Not scrollHeight, which counts cards that are still dropping into place.
        if (inner.offsetHeight <= element.clientHeight) return;
      }
    }
  }
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  onMounted(() => {
    fit();
    if (box.value) observer.observe(box.value);
  });
  onBeforeUnmount(() => observer.disconnect());
  watch(content, fit, { flush: 'post' });
}
