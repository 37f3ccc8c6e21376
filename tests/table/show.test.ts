import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { range } from '@shared/lists';
import { BEAT_MS } from '@shared/preferences';
import { connect, startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const pass = (beats: number) => vi.advanceTimersByTimeAsync(beats * BEAT_MS.normal);

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

/** Crazy Theory with only the end of the Architect's list left to read, which unmasks the culprit. */
async function beforeTheUnmasking({ pace = 'normal', televised = true } = {}) {
  const { host, screen } = startHost();
  const television = connect(host);
  const occupants = ['Ann', 'Bo', 'Cy'].map((name) => person(name));
  const id = await screen.sit({ game: 'theory', occupants, options: { firstArchitect: 2 } }, 2);
  await screen.move();
  for (const seat of range(3)) {
    await screen.watch(id, seat);
    await screen.move();
  }
  for (const seat of range(2)) {
    await screen.watch(id, seat);
    await screen.act({ type: 'read', rest: true });
    await screen.act({ type: 'read' });
  }
  await screen.watch(id, 2);
  await screen.must('settings.change', { pace });
  if (televised) await television.must('table.televise', { id });
  const unmask = () => screen.act({ type: 'read', rest: true });
  return { screen, television, id, unmask, cue: () => screen.latest().showing?.kind };
}

it('has only the newest of several televisions make the sound', async () => {
  const { host } = startHost();
  const [first, second] = [connect(host), connect(host)];
  const isHeard = ({ events }) => events.findLast(({ event }) => event === 'heard').data;
  await first.must('party.televise');
  await second.must('party.televise');
  expect([first, second].map(isHeard)).toEqual([false, true]);
  second.close();
  expect(isHeard(first)).toBe(true);
});

describe('a televised table', () => {
  it('steps every screen through a scene together, and asks nobody anything until it is over', async () => {
    const { screen, television, unmask, cue } = await beforeTheUnmasking();
    expect(screen.latest().televised).toBe(true);
    await unmask();
    expect(television.latest()).toMatchObject({
      viewer: null,
      showing: { kind: 'lineUp', ms: 2 * BEAT_MS.normal },
    });
    expect([cue(), screen.latest().prompt]).toEqual(['lineUp', null]);
    await pass(2);
    expect([cue(), television.latest().showing.kind]).toEqual(['unmasked', 'unmasked']);
    await pass(3);
    expect([cue(), screen.latest().prompt.kind]).toEqual([undefined, 'read']);
  });

  it('plays a scene once, though later moves leave the game at it', async () => {
    const { screen, unmask, cue } = await beforeTheUnmasking();
    await unmask();
    await pass(5);
    await screen.act({ type: 'read' });
    expect([cue(), screen.latest().view.phase]).toEqual([undefined, 'vote']);
  });

  it('keeps its bots waiting', async () => {
    const { screen, id, unmask } = await beforeTheUnmasking();
    await unmask();
    await screen.watch(id, null);
    await screen.must('table.seat', { id, seat: 2, occupant: bot('random') });
    await pass(4.9);
    expect(screen.latest().seats[2].activity).toBeNull();
    await pass(0.2);
    expect(screen.latest().seats[2].activity).toBe('moving');
  });

  it('holds its cue through a pause', async () => {
    const { screen, id, unmask, cue } = await beforeTheUnmasking();
    await unmask();
    await screen.must('table.pause', { id, paused: true });
    await pass(100);
    expect(cue()).toBe('lineUp');
    await screen.must('table.pause', { id, paused: false });
    await pass(2);
    expect(cue()).toBe('unmasked');
  });

  it.each([
    ['a skip', ({ screen, id }) => screen.must('table.skip', { id })],
    ['the television closing', ({ television }) => television.close()],
  ])('is freed at once by %s', async (_how, end) => {
    const table = await beforeTheUnmasking();
    await table.unmask();
    await end(table);
    expect([table.cue(), table.screen.latest().prompt.kind]).toEqual([undefined, 'read']);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('draws nothing out at the instant pace', async () => {
    const { unmask, cue } = await beforeTheUnmasking({ pace: 'instant' });
    await unmask();
    expect(cue()).toBeUndefined();
  });

  it('draws nothing out without a television, nor for one that comes afterwards', async () => {
    const { screen, television, id, unmask, cue } = await beforeTheUnmasking({ televised: false });
    await unmask();
    expect([cue(), screen.latest().televised]).toEqual([undefined, undefined]);
    await television.must('table.televise', { id });
    expect([cue(), screen.latest().televised]).toEqual([undefined, true]);
  });
});
