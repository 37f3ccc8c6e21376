import { computed, onScopeDispose, ref, watch, type Ref } from 'vue';
import { useTable } from '../table/context';
import { onSkip } from './skip';

/** Turns through pages that do not fit the screen together, and says which is up. A skip turns at once. */
export function useRotation(count: () => number, ms: number): Readonly<Ref<number>> {
  const { snapshot } = useTable();
  const turns = ref(0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waits = computed(() => snapshot.value.paused || snapshot.value.showing !== undefined);
  const page = computed(() => turns.value % Math.max(1, count()));
  const turn = (): void => void turns.value++;
  watch(
    [turns, waits],
    () => {
      clearTimeout(timer);
      if (!waits.value) timer = setTimeout(turn, ms);
    },
    { immediate: true },
  );
  onSkip(() => snapshot.value.showing || turn());
  onScopeDispose(() => clearTimeout(timer));
  return page;
}
