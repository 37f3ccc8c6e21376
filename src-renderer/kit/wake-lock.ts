import { onScopeDispose, ref, watch } from 'vue';

/** Keeps a browser's screen on while `isWanted`. A browser lets go whenever the tab is hidden, and may refuse. */
export function useWakeLock(isWanted: () => boolean): void {
  const isVisible = ref(!document.hidden);
  const look = (): boolean => (isVisible.value = !document.hidden);
  document.addEventListener('visibilitychange', look);
  onScopeDispose(() => document.removeEventListener('visibilitychange', look));
  watch(
    () => isWanted() && isVisible.value && 'wakeLock' in navigator,
    (wanted, _before, onCleanup) => {
      const lock = wanted ? navigator.wakeLock.request().catch(() => null) : null;
      onCleanup(() => void lock?.then((held) => held?.release()));
    },
    { immediate: true },
  );
}
