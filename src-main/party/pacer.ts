import { setImmediate as nextTurn, setTimeout as rest } from 'node:timers/promises';

/** Below this a timer would be coarser than the work. */
const QUICK_MS = 4;

/**
 * Starts one guest's requests one at a time, and after each leaves the process to the others for as long as it took.
 * However many are sent, nobody else waits for more than one.
 */
export class Pacer {
  private free: Promise<unknown> = Promise.resolve();

  run<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      this.free = this.free.then(async () => {
        const startedAt = performance.now();
        resolve(Promise.resolve().then(work));
        // By then a prompt reply has been encoded too. One that waits for a worker costs this thread nothing.
        await nextTurn();
        const tookMs = performance.now() - startedAt;
        if (tookMs > QUICK_MS) await rest(tookMs);
      });
    });
  }
}
