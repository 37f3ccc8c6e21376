import { onBeforeUnmount, onMounted, watch, type Ref, type WatchSource } from 'vue';
import { at } from '@shared/lists';

const SIZES_REM = [1.35, 1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.72];
const SMALLEST = SIZES_REM.length - 1;

/**
 * Gives the box the largest type in which it need not scroll, since nobody can scroll a television. Where none is
 * small enough it sets `data-crowded`, for the styles around it to make room. `--scrolls` turns all this off.
 */
export function useShrinkToFit(box: Readonly<Ref<HTMLElement | null>>, content: WatchSource): void {
  function fit(): void {
    const element = box.value;
    const inner = element?.firstElementChild;
    if (!element || !(inner instanceof HTMLElement)) return;
    element.removeAttribute('data-crowded');
    if (getComputedStyle(element).getPropertyValue('--scrolls')) return;

    const resize = (size: number) => (element.style.fontSize = `${at(SIZES_REM, size)}rem`);
    const fits = (size: number): boolean => {
      resize(size);
      // Not scrollHeight, which counts cards that are still dropping into place.
      return inner.offsetHeight <= element.clientHeight;
    };
    // Each try lays out every list again, so the likeliest size goes first and the rest are bisected.
    if (fits(0)) return;
    element.toggleAttribute('data-crowded', !fits(SMALLEST));
    let [largest, fitting] = [0, SMALLEST];
    while (largest < fitting) {
      const middle = (largest + fitting) >> 1;
      if (fits(middle)) fitting = middle;
      else largest = middle + 1;
    }
    resize(fitting);
  }

  const room = () => `${box.value?.offsetWidth} ${box.value?.offsetHeight}`;
  let fittedRoom = '';
  function refit(): void {
    fit();
    fittedRoom = room();
    if (document.fonts.status === 'loading') void document.fonts.ready.then(refit);
  }

  const observer = new ResizeObserver(() => room() !== fittedRoom && requestAnimationFrame(refit));
  onMounted(() => {
    refit();
    if (box.value) observer.observe(box.value);
  });
  onBeforeUnmount(() => observer.disconnect());
  watch(content, refit, { flush: 'post' });
}
