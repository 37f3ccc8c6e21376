import { setImmediate as yieldToOthers } from 'node:timers/promises';

const SLICE_MS = 10;

/** Long work that can be put down at each `yield`. */
export type Slices<T> = Generator<void, T, void>;

export function atOnce<T>(work: Slices<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Lets other players' moves through while the work goes on. */
export async function inSlices<T>(work: Slices<T>): Promise<T> {
  for (let since = performance.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await yieldToOthers();
    since = performance.now();
  }
}
