import { expect, test } from 'vitest';
import { Queue } from '@main/model/queue';
import { unlessAborted } from '@main/model/waiting';

const wanted = new AbortController().signal;

test('a turn interrupts work that can wait, which then starts again', async () => {
  const [queue, log] = [new Queue(), []];
  const ahead = queue.run(
    wanted,
    async (stop) => {
      if (log.push('ahead') === 1) await unlessAborted(new Promise(() => {}), stop);
      return 'done';
    },
    () => true,
  );
  await queue.run(wanted, async () => log.push('turn'));
  expect([await ahead, log]).toEqual(['done', ['ahead', 'turn', 'ahead']]);
});

test('turns keep their order, and one that was given up is not put', async () => {
  const [queue, log, stop] = [new Queue(), [], new AbortController()];
  const runs = [wanted, stop.signal, wanted].map((signal, turn) =>
    queue.run(signal, async () => log.push(turn)),
  );
  stop.abort();
  expect((await Promise.allSettled(runs)).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
  ]);
  expect(log).toEqual([0, 2]);
});
