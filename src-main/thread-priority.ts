import { constants, getPriority, setPriority } from 'node:os';

const NICENESS = 10;

/** For worker threads. Only Linux lowers one thread; elsewhere the whole host would slow down. */
export function yieldToPainting(): void {
  if (process.platform === 'linux')
    setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
}
