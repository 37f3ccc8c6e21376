import { ref, watch, type Ref } from 'vue';
import type { SeatStatus } from '@shared/contract/snapshot';

/** Whole seconds left on a seat's clock, or null outside the part that is counted aloud. */
export function useCountdown(clock: () => SeatStatus['clock'] | undefined): Readonly<Ref<number | null>> {
  const seconds = ref<number | null>(null);
  watch(
    clock,
    (running, _before, onCleanup) => {
      if (!running) return void (seconds.value = null);
      const endsAt = performance.now() + running.remainingMs;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const tick = (): void => {
        const left = Math.max(0, endsAt - performance.now());
        const counting = left <= running.countdownMs;
        seconds.value = counting ? Math.ceil(left / 1000) : null;
        if (left > 0) timer = setTimeout(tick, counting ? (left % 1000) + 1 : left - running.countdownMs + 1);
      };
      tick();
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return seconds;
}
