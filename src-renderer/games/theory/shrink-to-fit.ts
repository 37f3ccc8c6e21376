import { onBeforeUnmount, onMounted, watch, type Ref, type WatchSource } from 'vue';
import { at } from '@shared/lists';

const SIZES_REM = [1.35, 1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.72];
const SMALLEST = SIZES_REM.length - 1;

/** The last answer outlives its box, since one round's lists are about as long as the last's. */
let fitted = 0;

/** Each try lays out every list again, so this walks from the last answer, which is seldom far off. */
function largestFitting(fits: (size: number) => boolean, from: number): number | null {
  let size = from;
  if (fits(size)) {
    while (size > 0 && fits(size - 1)) size--;
    return size;
  }
  while (size < SMALLEST) if (fits(++size)) return size;
  return null;
}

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
    let size = largestFitting(fits, fitted);
    if (size === null) {
      element.toggleAttribute('data-crowded', true);
      size = largestFitting(fits, SMALLEST);
    }
    fitted = size ?? SMALLEST;
    resize(fitted);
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
