// Loaded into `serve`. At each message it reports on the time since the last one.
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const OWN_TIME = '/proc/thread-self/schedstat';

/** Linux counts the time for which this thread really ran, which other programs cannot inflate. */
const busyMs = existsSync(OWN_TIME)
  ? () => parseInt(readFileSync(OWN_TIME, 'latin1'), 10) / 1e6
  : () => performance.eventLoopUtilization().active;

if (isMainThread) {
  let last = busyMs();
  let worst = { stallMs: 0, bytes: 0 };
  const sample = () => {
    const now = busyMs();
    worst = {
      stallMs: Math.max(worst.stallMs, now - last),
      bytes: Math.max(worst.bytes, process.memoryUsage.rss()),
    };
    last = now;
  };
  setInterval(sample, 1).unref();
  process.on('message', () => {
    sample();
    process.send(worst);
    worst = { stallMs: 0, bytes: 0 };
  });
}
