import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { inlineThinker } from '@main/bots/thinker';
import { LibraryThread } from '@main/decks/library-thread';
import { Host } from '@main/host/host';
import { codeOf, connect, startHost, temporaryHome } from '../support/host';
import { bot, person } from '../support/occupants';
import { card, numbered } from './support';

/** A host whose decks are on the built thread. */
function threadedHost(home = temporaryHome()) {
  const threads: Worker[] = [];
  const spawn = () =>
    threads[threads.push(new Worker('./out/main/deck-worker.js', { workerData: home })) - 1];
  const host = new Host({
    home,
    thinker: inlineThinker,
    seed: 1,
    openLibrary: (_home, notify) => new LibraryThread(home, notify, spawn),
  });
  onTestFinished(() => host.close());
  return { host, home, threads, screen: connect(host) };
}

const SCORPION = { game: 'scorpion', occupants: [person('Ann'), bot('random')] };

describe("the decks' thread", () => {
  it('is not started for a player with no decks', async () => {
    const { screen, threads } = threadedHost();
    await screen.must('decks.list');
    await screen.must('decks.supply', { game: 'scorpion', seatCount: 2, options: {} });
    await screen.must('table.create', SCORPION);
    expect(threads).toEqual([]);
  });

  it("deals what the host's own thread would", async () => {
    const { screen, home } = threadedHost();
    const { id } = await screen.must('decks.create', { name: '', cards: numbered('headline', 40) });
    const hands = [];
    for (const one of [screen, startHost({ home }).screen]) {
      await one.sit({ ...SCORPION, decks: { builtIn: false, own: [id] } });
      hands.push(one.latest().view.hand);
    }
    expect(hands[0][0].faces).toEqual([expect.stringMatching(/^Own headline/)]);
    expect(hands[0]).toEqual(hands[1]);
  });

  it('keeps edits in order, and saves them all before the app closes', async () => {
    const { host, screen, home } = threadedHost();
    const { id } = await screen.must('decks.create', { name: '' });
    const typed = card('culprit');
    for (const text of ['C', 'Ca', 'Cat'])
      void screen.ask('decks.edit', { id, cards: [{ ...typed, cells: [text] }] });
    await host.close();
    const { deck } = await startHost({ home }).screen.must('decks.open', { id });
    expect(deck.cards).toEqual([{ ...typed, cells: ['Cat'] }]);
  });

  it('passes on its notices', async () => {
    const { screen, home } = threadedHost();
    mkdirSync(join(home, 'decks'));
    writeFileSync(join(home, 'decks', 'torn.json'), '{"vers');
    expect(await screen.must('decks.list')).toEqual([]);
    expect(screen.notices()).toEqual([expect.stringContaining('torn.json was damaged')]);
  });

  it('refuses what it was doing when it dies, and starts again', async () => {
    const { screen, threads } = threadedHost();
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const { id } = await screen.must('decks.create', { name: 'Ours' });
    threads[0].postMessage = () => void threads[0].terminate();
    expect(codeOf(await screen.ask('decks.open', { id }))).toBe('unexpected');
    expect(await screen.must('decks.list')).toMatchObject([{ name: 'Ours' }]);
    expect(threads).toHaveLength(2);
  });

  it('ends after a rest', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { screen, threads } = threadedHost();
    await screen.must('decks.create', { name: 'Ours' });
    const ended = once(threads[0], 'exit');
    await vi.advanceTimersByTimeAsync(30_000);
    await ended;
    expect(await screen.must('decks.list')).toMatchObject([{ name: 'Ours' }]);
  });
});
