import { onScopeDispose } from 'vue';

/** Runs shortcuts such as `?` or `Mod+z` while the component lives, except in a text field or a dialog. */
export function useShortcuts(shortcuts: Record<string, () => void>): void {
  const listener = (event: KeyboardEvent): void => {
    const busy =
      event.target instanceof Element && event.target.closest('input, textarea, select, [role=dialog]');
    const run = shortcuts[`${event.ctrlKey || event.metaKey ? 'Mod+' : ''}${event.key}`];
    if (!run || busy || event.defaultPrevented || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) run();
  };
  addEventListener('keydown', listener);
  onScopeDispose(() => removeEventListener('keydown', listener));
}
