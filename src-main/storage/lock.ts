import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { diskRefusal, errorCode, onDisk } from './disk';

const PATIENCE_MS = 2000;
/** The boot time is worked out from the clock, which may have been adjusted since. */
const CLOCK_SLACK_MS = 60_000;

const heldHere = new Set<string>();

function isLive(claim: string, pid: number): boolean {
  try {
    // After a restart, the id belongs to some other process.
    const fromThisBoot = statSync(claim).mtimeMs > Date.now() - uptime() * 1000 - CLOCK_SLACK_MS;
    return fromThisBoot && pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/**
 * Keeps everyone else out until the returned function is called, or this process dies.
 * Each process files a claim under its own id and then looks for rivals. Two may both step back, but never
 * both go ahead, and clearing away a dead claim cannot remove a live one.
 */
export function acquireLock(folder: string, name: string): Result<() => void> {
  const prefix = `${name}@`;
  const own = join(folder, prefix + process.pid);
  if (heldHere.has(own)) return refuse('locked', storageText.locked);
  const release = (): void => {
    heldHere.delete(own);
    onDisk(() => rmSync(own, { force: true }));
  };
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(own, '');
    for (const file of readdirSync(folder)) {
      const claim = join(folder, file);
      if (!file.startsWith(prefix) || claim === own) continue;
      if (isLive(claim, Number(file.slice(prefix.length)))) {
        release();
        return refuse('locked', storageText.locked);
      }
      rmSync(claim, { force: true });
    }
  } catch (error) {
    release();
    return diskRefusal(error);
  }
  heldHere.add(own);
  return accept(release);
}

/** For work of a few milliseconds, where waiting for another process is better than refusing. */
export function whileLocked<T>(folder: string, name: string, work: () => Result<T>): Result<T> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  let lock = acquireLock(folder, name);
  while (!lock.ok && lock.error.code === 'locked' && performance.now() < giveUpAt) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 10);
    lock = acquireLock(folder, name);
  }
  if (!lock.ok) return lock.error.code === 'locked' ? refuse('locked', storageText.busy) : lock;
  try {
    return work();
  } finally {
    lock.value();
  }
}
