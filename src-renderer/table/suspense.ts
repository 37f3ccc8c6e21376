import { ref, watch, type Ref } from 'vue';
import { gameUi } from '../games/registry';
import { motionMs } from '../kit/motion';
import { useTable } from './context';

/** True while a game that has just ended is still building up to its result, which nothing else may give away. */
export function useSuspense(): Readonly<Ref<boolean>> {
  const { snapshot } = useTable();
  const inSuspense = ref(false);
  watch(
    () => snapshot.value.outcome !== null,
    (isOver, _before, onCleanup) => {
      const { suspenseMs = 0 } = gameUi(snapshot.value.game);
      inSuspense.value = isOver && motionMs(suspenseMs) > 0;
      if (!inSuspense.value) return;
      const timer = setTimeout(() => (inSuspense.value = false), suspenseMs);
      onCleanup(() => clearTimeout(timer));
    },
    { flush: 'sync' },
  );
  return inSuspense;
}
