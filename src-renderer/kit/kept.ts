import { ref, watch, type Ref } from 'vue';
import { stash } from '../bridge/stash';

/**
 * A ref of plain JSON that outlasts its component and a reload, until the tab or window closes.
 * Giving it its `initial` value again forgets it. Anyone at the screen could read it, so secrets belong in table drafts.
 */
export function kept<T>(key: string, initial: T): Ref<T> {
  const store = stash('sessionStorage', `kept:${key}`);
  const untouched = JSON.stringify(initial);
  const value = ref(JSON.parse(store.read() ?? untouched)) as Ref<T>;
  watch(
    () => JSON.stringify(value.value),
    (json) => store.write(json === untouched ? null : json),
    { flush: 'sync' },
  );
  return value;
}
