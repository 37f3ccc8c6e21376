import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { scorpionLength } from '@shared/games/scorpion/length';
import { ALLOWANCES, ENTRIES, theoryLength } from '@shared/games/theory/length';
import { sceneOf } from '@shared/games/theory/scenes';
import { range, sum } from '@shared/lists';
import { BEAT_MS } from '@shared/preferences';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const guests = (count: number) =>
  range(count).map((seat) => ({ kind: 'guest' as const, name: `Guest ${seat}` }));
const gathering = (occupants, more = {}) => ({
  occupants,
  pace: 'normal' as const,
  televised: false,
  waiting: 0,
  ...more,
});

it('finishes the game that it suggests for eight within 20 minutes by the table’s clock, as it said', async () => {
  const party = gathering(guests(8), { televised: true });
  const options = theoryLength.suggest({}, party);
  expect(options).toEqual({ rounds: 2, timerSeconds: 120 });
  const { host, screen } = startHost();
  await screen.must('settings.change', { pace: 'normal' });
  const id = await screen.sit({ game: 'theory', occupants: party.occupants, options }, null);
  const { table } = host.tables.hold(id)['value'];
  const began = Date.now();

  const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
  const act = (seat: number, action: object) =>
    expect(table.act(seat, table.timeline.promptOf(seat).id, { action }).ok).toBe(true);
  const shown = new Set<string>();
  async function watchTelevision() {
    const scene = sceneOf(table.snapshot(null).view);
    if (!scene || shown.has(scene.id)) return;
    shown.add(scene.id);
    await pass((sum(scene.cues.map(({ beats }) => beats)) * BEAT_MS.normal) / 1000);
  }
  while (!table.timeline.outcome) {
    const { phase, waiting, round } = table.snapshot(null).view;
    if (phase === 'write') {
      // Nobody hands in: the timer takes each draft.
      for (const seat of waiting) {
        const { keywords, accomplices, culprits } = table.snapshot(seat).view.screen.task;
        const ideas = range(ENTRIES.person - 4).map((index) => `idea ${index}`);
        const text = [keywords[0], ...ideas, ...accomplices, culprits[0]].join('\n');
        table.saveDraft(seat, table.timeline.promptOf(seat).id, { text });
      }
      while (table.snapshot(null).view.phase === 'write') await pass(1);
      continue;
    }
    const seconds = {
      read: round.lists.at(-1)?.told ? ALLOWANCES.rest : ALLOWANCES.pair,
      vote: ALLOWANCES.vote + 7 * ALLOWANCES.voteForEachList,
      continue: ALLOWANCES.awards,
    };
    await pass(seconds[phase] ?? ALLOWANCES[phase]);
    for (const seat of phase === 'continue' ? [0] : waiting) {
      const details = {
        arrange: { sides: [0, 0] },
        vote: { for: (seat + 1) % 8, reason: 'I did not see that coming.' },
        split: { illuminati: 0 },
      };
      act(seat, { type: phase, ...details[phase] });
    }
    await watchTelevision();
  }

  const seconds = (Date.now() - began) / 1000;
  expect(Math.abs(seconds - theoryLength.secondsFor(options, party))).toBeLessThan(5);
  expect(Math.round(seconds / 60)).toBe(15);
  expect(seconds).toBeLessThan(20 * 60);
});

it.each(range(10).map((more) => 3 + more))(
  'suggests at most 20 minutes for %i guests and a television',
  (count) => {
    const party = gathering(guests(count), { televised: true });
    const options = theoryLength.suggest({}, party);
    expect(options.rounds).toBeGreaterThanOrEqual(2);
    expect(theoryLength.secondsFor(options, party)).toBeLessThanOrEqual(20 * 60);
  },
);

it('keeps a generous timer, and suggests the published game to one person with bots', () => {
  expect(theoryLength.suggest({ timerSeconds: 600 }, gathering(guests(8)))).toEqual({
    rounds: 1,
    timerSeconds: 600,
  });
  const solo = gathering([person(), bot('fan'), bot('plain'), bot('punster')]);
  expect(theoryLength.suggest({}, solo)).toEqual({ rounds: null, timerSeconds: null });
});

it('counts the writing of people at one keyboard one after another, unless they use paper', () => {
  const family = gathering(['A', 'B', 'C'].map(person));
  const secondsWith = (paper: boolean) =>
    theoryLength.secondsFor({ rounds: 1, timerSeconds: 60, paper }, family);
  expect(secondsWith(false) - secondsWith(true)).toBe(120);
});

it.each([
  [2, 0, 5],
  [6, 0, 6],
  [6, 2, 4],
])('suggests a square for %i seats with %i waiting', (seats, waiting, size) => {
  expect(scorpionLength.suggest({}, gathering(guests(seats), { waiting }))).toEqual({ size });
});
