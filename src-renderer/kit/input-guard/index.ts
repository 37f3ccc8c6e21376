// A click, tap or key that was aimed at what was on screen never acts on what has replaced it.
import { guardKeyboard } from './keyboard';
import { guardPointer } from './pointer';

/** A change that nobody here asked for takes longer to notice. */
const SURPRISE_MS = 600;

let guards: ReturnType<typeof guardPointer>[] = [];

export function guardInput(): void {
  guards = [guardPointer(), guardKeyboard()];
  new MutationObserver((_changes, observer) => {
    for (const guard of guards) guard.check();
    // A raised shield is a change too, and looking again would lay the page out again.
    observer.takeRecords();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-scene', 'aria-label', 'aria-pressed', 'aria-checked'],
  });
}

/** Drops all input for a moment. Call it when a clock or someone else replaces what this person was working on. */
export function holdInput(): void {
  for (const guard of guards) guard.hold(SURPRISE_MS);
}
