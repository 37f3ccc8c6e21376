import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { runTask } from '@main/bots/tasks';
import { WorkerPool } from '@main/bots/worker-pool';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const solo = { game: 'generals', occupants: [person(), bot('greedy')] };
const thinkerWith = (run) => ({ run, close() {} });
const botHasMoved = ({ step }) => step > 0;

function quietly() {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
}

describe('a bot seat', () => {
  it('gets its own view and nothing more', async () => {
    const run = vi.fn(runTask);
    const { screen, host } = startHost({ thinker: thinkerWith(run) });
    const { timeline } = host.tables.find(await screen.sit(solo));
    await screen.until(botHasMoved);
    expect(run.mock.calls[0][1]).toEqual({
      game: 'generals',
      bot: 'greedy',
      view: timeline.game.view(timeline.stateAt(0), 1),
      draft: null,
      seed: expect.any(Number),
      company: [null, 'greedy'],
    });
  });

  it('is shown the public endings of earlier games when it writes a list', async () => {
    const run = vi.fn(runTask);
    const { screen } = startHost({ thinker: thinkerWith(run) });
    const setup = { game: 'theory', occupants: [bot('random'), bot('random'), bot('random')] };
    const shownToWriters = () =>
      run.mock.calls.flatMap(([, input]) => (input.view.asked === 'write' ? [input.recent] : []));
    await screen.sit(setup, null);
    const { view } = await screen.finish();
    expect(shownToWriters().at(-1)).toEqual([]);
    await screen.sit(setup, null);
    await screen.until((later) => later.view.phase === 'read');
    expect(shownToWriters().at(-1)).toEqual([view]);
  });

  it('stops thinking when the table is left', async () => {
    const run = vi.fn(() => new Promise(() => {}));
    const { screen } = startHost({ thinker: thinkerWith(run) });
    await screen.sit(solo);
    await vi.waitUntil(() => run.mock.calls.length > 0);
    const signal = run.mock.calls[0][2];
    expect(signal.aborted).toBe(false);
    await screen.must('table.leave');
    expect(signal.aborted).toBe(true);
  });

  it('tries again after a crash or an illegal answer', async () => {
    quietly();
    const run = vi
      .fn(runTask)
      .mockRejectedValueOnce(new Error('crash'))
      .mockResolvedValueOnce({ type: 'nonsense' });
    const { screen } = startHost({ thinker: thinkerWith(run) });
    await screen.sit(solo);
    expect((await screen.until(botHasMoved)).paused).toBe(false);
    expect(run).toHaveBeenCalledTimes(3);
  });

  it('pauses the table and says so when it cannot move at all', async () => {
    quietly();
    const { screen } = startHost({ thinker: thinkerWith(() => Promise.reject(new Error('crash'))) });
    await screen.sit(solo);
    expect((await screen.until(({ paused }) => paused)).step).toBe(0);
    expect(screen.notices()).toEqual([expect.stringContaining('could not move')]);
  });

  it('lingers at the chosen pace, unless it is told to skip', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { screen } = startHost();
    await screen.must('settings.change', { pace: 'slow' });
    const id = await screen.sit(solo);
    await vi.advanceTimersByTimeAsync(100);
    expect(screen.latest().seats[1].activity).toBe('moving');
    await screen.must('table.skip', { id });
    expect((await screen.until(botHasMoved)).seats[1].activity).toBeNull();
  });
});

describe('the worker pool', () => {
  const WORKER = `
    const { parentPort, threadId } = require('node:worker_threads');
    parentPort.on('message', ({ input }) => {
      if (input === 'crash') process.exit(1);
      while (input === 'spin');
      while (input instanceof Int32Array && Atomics.load(input, 0) === 0);
      parentPort.postMessage({ ok: true, value: threadId });
    });`;

  function pool(threads = []) {
    const workers = new WorkerPool(() => {
      threads.push(new Worker(WORKER, { eval: true }));
      return threads.at(-1);
    });
    onTestFinished(() => workers.close());
    return (input, signal?) => workers.run('decide', input, signal);
  }

  it('reuses a thread, and replaces one that crashed', async () => {
    const run = pool();
    const first = await run('work');
    expect(await run('work')).toBe(first);
    await expect(run('crash')).rejects.toThrow('stopped');
    expect(await run('work')).not.toBe(first);
  });

  it('queues brief work on one thread', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const run = pool();
    expect(new Set(await Promise.all([run('work'), run('work'), run('work')])).size).toBe(1);
  });

  it('starts a second thread for work that is kept waiting, and keeps only one at rest', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const threads = [];
    const run = pool(threads);
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const held = run(gate);
    const waiting = run('work');
    expect(threads).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(1000);
    const second = await waiting;
    const ended = once(threads[1], 'exit');
    Atomics.store(gate, 0, 1);
    expect(await held).not.toBe(second);
    await ended;
    expect(await run('work')).toBe(await held);
  });

  it('ends threads that will not yield, and goes on to the waiting work', async () => {
    const run = pool();
    const stop = new AbortController();
    const spinning = Promise.allSettled([run('spin', stop.signal), run('spin', stop.signal)]);
    const waiting = run('work');
    stop.abort();
    expect((await spinning).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    expect(await waiting).toBeGreaterThan(0);
  });
});
