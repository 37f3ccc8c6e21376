import { Fault } from './fault';

export interface Deadline {
  /** Aborted with a `slow` fault when time is up, or with the parent's reason. */
  signal: AbortSignal;
  /** Starts the time again. */
  renew(): void;
  /** Brings the end forward, if it is further off than this. */
  endWithin(ms: number): void;
}

/** Whatever `work` has left running is aborted when it ends. */
export async function withDeadline<T>(
  ms: number,
  parent: AbortSignal | undefined,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  parent?.throwIfAborted();
  const stop = new AbortController();
  const follow = (): void => stop.abort(parent?.reason);
  const expire = (): void => stop.abort(new Fault('slow'));
  let timer = setTimeout(expire, ms);
  let sooner: NodeJS.Timeout | undefined;
  const endWithin = (left: number): void => void (sooner ??= setTimeout(expire, left));
  const renew = (): void => {
    clearTimeout(timer);
    timer = setTimeout(expire, ms);
  };
  parent?.addEventListener('abort', follow);
  try {
    return await work({ signal: stop.signal, renew, endWithin });
  } finally {
    clearTimeout(timer);
    clearTimeout(sooner);
    parent?.removeEventListener('abort', follow);
    stop.abort();
  }
}

/** Stops waiting for something that goes on regardless. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const leave = (): void => reject(signal.reason);
    if (signal.aborted) leave();
    signal.addEventListener('abort', leave);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
  });
}
