import { onScopeDispose, ref, type Ref } from 'vue';
import { stash } from '../bridge/stash';

/** Counts the times that this tab was come back to after another was used, which leaves what is typed here behind. */
export function useReturnsFromOtherTab(): Readonly<Ref<number>> {
  const lastUsed = stash('localStorage', 'tab-in-use');
  const self = String(Math.random());
  const returns = ref(0);
  const listening = new AbortController();

  function claim(): void {
    if (document.hidden || lastUsed.read() === self) return;
    lastUsed.write(self);
    returns.value++;
  }

  lastUsed.write(self);
  addEventListener('focus', claim, listening);
  document.addEventListener('visibilitychange', claim, listening);
  onScopeDispose(() => listening.abort());
  return returns;
}
