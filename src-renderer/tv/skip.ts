import { onScopeDispose } from 'vue';
import { onEvent } from '../bridge';

/** Keys that belong to the window: full screen, switching to another, the volume. */
const isForTheSystem = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  altKey || ctrlKey || metaKey || /^(F\d+|Shift|Audio.*|Media.*)$/.test(key);

/** Calls `skip` at a click or a key anywhere on the television, and when the remote says so. */
export function onSkip(skip: () => unknown): void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('click', skip, { signal });
  addEventListener('keydown', (event) => event.repeat || isForTheSystem(event) || skip(), { signal });
  onEvent('skip', skip);
  onScopeDispose(() => listening.abort());
}
