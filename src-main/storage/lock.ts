import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { diskRefusal, errorCode, onDisk } from './disk';

const PATIENCE_MS = 2000;
const RENEW_MS = 3000;
const LAPSE_MS = 15_000;

export interface Lock {
  /** False where the claim lapsed, as it can while the computer sleeps, and another process cleared it. */
  isHeld(): boolean;
  release(): void;
}

const heldHere = new Set<string>();

/** Whether the process that wrote a file may still be using it. Its id alone may since have gone to another program. */
export function isInUse(path: string, pid: number): boolean {
  try {
    return Math.abs(Date.now() - statSync(path).mtimeMs) < LAPSE_MS && pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/**
 * Keeps everyone else out until it is released, or this process dies.
 * Each process files a claim under its own id and then looks for rivals. Two may both step back, but never
 * both go ahead, and clearing away a dead claim cannot remove a live one.
 */
export function acquireLock(folder: string, name: string): Result<Lock> {
  const prefix = `${name}@`;
  const own = join(folder, prefix + process.pid);
  if (heldHere.has(own)) return refuse('locked', storageText.locked);
  const renewal = setInterval(() => onDisk(() => utimesSync(own, new Date(), new Date())), RENEW_MS).unref();
  const release = (): void => {
    clearInterval(renewal);
    heldHere.delete(own);
    onDisk(() => rmSync(own, { force: true }));
  };
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(own, '');
    for (const file of readdirSync(folder)) {
      const claim = join(folder, file);
      if (!file.startsWith(prefix) || claim === own) continue;
      if (isInUse(claim, Number(file.slice(prefix.length)))) {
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
  return accept({ release, isHeld: () => existsSync(own) });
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
    lock.value.release();
  }
}
