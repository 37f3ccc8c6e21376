import { computed, ref } from 'vue';
import type { TheoryTypes } from '@shared/games/theory/contract';
import { useTable, type TableContext } from '@renderer/table/context';

/**
 * The move behind one button, which is held down while `isSent`. Only the host knows the stage that follows, and
 * building it takes several frames, so the press is drawn first.
 */
export function useMove() {
  const table = useTable<TheoryTypes>();
  const underWay = ref(0);

  const make: TableContext<TheoryTypes>['act'] = async (action, options) => {
    underWay.value++;
    try {
      return await table.act(action, { ...options, alreadyShown: true });
    } finally {
      underWay.value--;
    }
  };
  return { make, isSent: computed(() => underWay.value > 0) };
}
