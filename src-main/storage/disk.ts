import { randomBytes } from 'node:crypto';
import {
  constants,
  closeSync,
  copyFileSync,
  fsyncSync,
  mkdirSync,
  openSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import stubborn from 'stubborn-fs';
import { accept, messageOf, refuse, type Refusal, type Refused, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';

export type Notify = (message: string) => void;

export const errorCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | null)?.code;

export function diskRefusal(error: unknown): Refused {
  const { code, path, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOSPC' || code === 'EDQUOT') return refuse('disk-full', storageText.diskFull);
  // On a read-only disk, Node's recursive mkdir reports the folder that it failed to make as missing.
  const cannotMakeFolder = code === 'ENOENT' && syscall === 'mkdir';
  if (code === 'EACCES' || code === 'EPERM' || code === 'EROFS' || cannotMakeFolder) {
    return refuse('read-only', storageText.readOnly(path ? dirname(path) : storageText.dataFolder));
  }
  return refuse('disk', storageText.failed(messageOf(error)));
}

export const isDiskRefusal = ({ code }: Refusal): boolean =>
  ['disk-full', 'read-only', 'disk'].includes(code);

/** Turns a failure of the disk into a refusal that a player can act on. */
export function onDisk<T>(work: () => T): Result<T> {
  try {
    return accept(work());
  } catch (error) {
    return diskRefusal(error);
  }
}

/** On Windows, a virus scanner or the indexer holds a new file for a moment, and a rename fails meanwhile. */
export const rename = (from: string, to: string): void =>
  stubborn.retry.renameSync({ timeout: 1000 })(from, to);

/**
 * After a crash the file holds the old contents or the new, never a mixture. The `atomically` package takes a short
 * write for a whole one, so on a nearly full disk it would replace a good file with half of another.
 */
export function writeAtomically(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    const file = openSync(temporary, 'w');
    try {
      writeFileSync(file, contents);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    rename(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Keeps a copy of a damaged file before anything replaces it. */
export function setAside(path: string, notify: Notify): Result<void> {
  const copy = `${path}.damaged-${randomBytes(4).toString('hex')}`;
  const copied = onDisk(() => copyFileSync(path, copy, constants.COPYFILE_EXCL));
  if (copied.ok) notify(storageText.setAside(basename(path), copy));
  return copied;
}
