import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Players } from '@main/bots/players';
import { WorkerPool } from '@main/bots/worker-pool';
import { range } from '@shared/lists';

/** A task that is given a gate waits until it opens. */
const WORKER = `
  const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', ({ input }) => {
    if (input instanceof Int32Array) Atomics.wait(input, 0, 0);
    parentPort.postMessage({ ok: true, value: threadId });
  });`;

function stoppedClockPool() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const threads = [];
  const pool = new WorkerPool(() => threads[threads.push(new Worker(WORKER, { eval: true })) - 1]);
  onTestFinished(() => {
    pool.close();
    vi.useRealTimers();
  });
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const open = () => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  return { run: (name, input = null) => pool.run(name, input), threads, gate, open };
}

describe("a bot's turn", () => {
  it('goes before advice that was asked earlier', async () => {
    const { run, gate, open } = stoppedClockPool();
    const order = [];
    const held = run('decide', gate);
    const queued = ['advise', 'advise', 'decide'].map((name) => run(name).then(() => order.push(name)));
    open();
    await Promise.all([held, ...queued]);
    expect(order).toEqual(['decide', 'advise', 'advise']);
  });

  it('finds a thread, however much advice is overdue', async () => {
    const { run, gate, open, threads } = stoppedClockPool();
    const advice = range(5).map(() => run('advise', gate));
    await vi.advanceTimersByTimeAsync(5000);
    expect(threads).toHaveLength(1);
    const turn = run('decide');
    await vi.advanceTimersByTimeAsync(600);
    const second = await turn;
    open();
    expect(await advice[0]).not.toBe(second);
    await Promise.all(advice);
  });

  it('keeps its own thread once advice has been in its way, until that is long past', async () => {
    const { run, gate, open, threads } = stoppedClockPool();
    const [advice, turn] = [run('advise', gate), run('decide')];
    await vi.advanceTimersByTimeAsync(20);
    open();
    const warm = await advice;
    expect(await turn).toBe(warm);
    expect(await run('advise')).not.toBe(warm);
    expect(await run('decide')).toBe(warm);

    const ended = once(threads[1], 'exit');
    await vi.advanceTimersByTimeAsync(30_000);
    await ended;
    expect(await run('advise')).toBe(warm);
  });
});

it('answers a short question before a long one', async () => {
  const { run, gate, open } = stoppedClockPool();
  const order = [];
  const held = run('advise', gate);
  const queued = ['a long one', 'short'].map((question) =>
    run('advise', { question }).then(() => order.push(question)),
  );
  open();
  await Promise.all([held, ...queued]);
  expect(order).toEqual(['short', 'a long one']);
});

describe('advice', () => {
  const table = new AbortController().signal;
  function adviser() {
    const run = vi.fn(async (_name, { question }) => question);
    const players = new Players({ run, close() {} } as never);
    const ask = (question, changes = {}) =>
      players.advise(question, {
        game: 'scorpion',
        view: 1,
        draft: null,
        seed: 1,
        signal: table,
        ...changes,
      });
    return { run, ask };
  }

  it('is worked out once for everyone who asks the same of the same view', async () => {
    const { run, ask } = adviser();
    const answers = await Promise.all(range(30).map((seed) => ask({ topic: 'rate' }, { seed })));
    expect([...answers, await ask({ topic: 'rate' })]).toEqual(Array(31).fill({ topic: 'rate' }));
    expect(run).toHaveBeenCalledTimes(1);
  });

  it('is not shared between questions, views, drafts or tables', async () => {
    const { run, ask } = adviser();
    await ask({ topic: 'hint' });
    for (const changes of [{}, { view: 2 }, { draft: 'a' }, { signal: new AbortController().signal }])
      await ask({ topic: 'rate' }, changes);
    expect(run).toHaveBeenCalledTimes(5);
  });

  it('is tried again after a failure', async () => {
    const { run, ask } = adviser();
    run.mockRejectedValueOnce(new Error('crashed'));
    await expect(ask({ topic: 'rate' })).rejects.toThrow('crashed');
    expect(await ask({ topic: 'rate' })).toEqual({ topic: 'rate' });
  });
});
