import { constants, getPriority, setPriority } from 'node:os';

const NICENESS = { usual: 10, spare: 16 };

/** For worker threads. Only Linux lowers one thread; elsewhere the whole host would slow down. */
export function yieldToPainting(thread: keyof typeof NICENESS = 'usual'): void {
  if (process.platform === 'linux')
    setPriority(Math.min(getPriority() + NICENESS[thread], constants.priority.PRIORITY_LOW));
}
