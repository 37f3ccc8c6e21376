import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { accept, refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { diskRefusal, errorCode } from './disk';

function holderIsAlive(path: string): boolean {
  try {
    const pid = Number(readFileSync(path, 'utf8'));
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Keeps other processes out until the returned function is called, or this process dies. */
export function acquireLock(path: string): Result<() => void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (!holderIsAlive(path)) rmSync(path, { force: true });
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return accept(() => rmSync(path, { force: true }));
  } catch (error) {
    return errorCode(error) === 'EEXIST' ? refuse('locked', storageText.locked) : diskRefusal(error);
  }
}
