import { ask } from '../bridge';

let latest: symbol | undefined;

/**
 * A connection watches one table at a time. Call the returned function on leaving: it ends the watch, unless
 * the next screen has already begun its own.
 */
export function claimWatch(): () => void {
  const claim = (latest = Symbol());
  return () => {
    if (latest === claim) void ask('table.leave', {});
  };
}
