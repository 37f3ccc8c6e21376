import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const options = { countdown: true, firstArchitect: 0 };
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const isWriting = (screen, seat: number) => screen.latest().seats[seat].prompt?.kind === 'write';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

async function writing(occupants, extra = {}) {
  const { screen } = startHost();
  const id = await screen.sit({ game: 'theory', occupants, options: { ...options, ...extra } });
  await screen.move();
  await pass(0);
  return { screen, id };
}

async function lastAmongBots() {
  const table = await writing([person(), bot('random'), bot('random')]);
  await table.screen.until(({ seats }) => seats[0].clock);
  return table;
}

it('gives the last writer the minimum time and then the countdown, and reads their draft as it stands', async () => {
  const { screen, id } = await lastAmongBots();
  const { prompt, view } = screen.latest();
  const text = `${view.screen.task.keywords[0]}\nhalf a thought`;
  await screen.must('table.draft', { id, seat: 0, promptId: prompt.id, draft: { text } });
  await pass(109);
  expect(isWriting(screen, 0)).toBe(true);
  await pass(1);
  expect(screen.latest().prompt.kind).toBe('accuse');
  expect(screen.latest().view.screen.entries.at(-1).text).toBe('half a thought');
});

it('stops the clock while the table is paused', async () => {
  const { screen, id } = await lastAmongBots();
  await pass(100);
  await screen.must('table.pause', { id, paused: true });
  await pass(1000);
  await screen.must('table.pause', { id, paused: false });
  expect(screen.latest().seats[0].clock.remainingMs).toBe(10_000);
});

it('keeps the time and the pause through a reload', async () => {
  const { screen, id } = await lastAmongBots();
  await pass(100);
  await screen.must('table.leave');
  await pass(1000);
  expect((await screen.watch(id, 0)).seats[0].clock.remainingMs).toBe(10_000);
  await screen.must('table.pause', { id, paused: true });
  await screen.must('table.leave');
  expect((await screen.watch(id, 0)).paused).toBe(true);
});

it('hurries nobody while two write at once, then counts twenty seconds for the last', async () => {
  const { screen } = await writing(['A', 'B', 'C'].map(person), { paper: true });
  await pass(500);
  await screen.move();
  await screen.watch(screen.latest().id, 1);
  expect(screen.latest().seats.map(({ clock }) => clock)).toEqual([null, null, null]);
  await screen.move();
  expect(screen.latest().seats[2].clock.remainingMs).toBe(20_000);
  await pass(20);
  expect(isWriting(screen, 2)).toBe(false);
});

it('gives each person at one keyboard the same time, counted only while they sit at it', async () => {
  const { screen, id } = await writing(['A', 'B', 'C'].map(person));
  await pass(30);
  await screen.watch(id, null);
  await pass(1000);
  expect((await screen.watch(id, 1)).seats[1].clock.remainingMs).toBe(110_000);
  await pass(110);
  expect([0, 1, 2].map((seat) => isWriting(screen, seat))).toEqual([true, false, true]);
  expect((await screen.watch(id, 0)).seats[0].clock.remainingMs).toBe(80_000);
});

it.each([
  ['sleeps for an hour', 3_600_000],
  ['has its clock set back', -3_600_000],
])('lets no countdown run out when the computer %s', async (_what, jumpMs) => {
  const { screen } = await lastAmongBots();
  await pass(108);
  vi.setSystemTime(Date.now() + jumpMs);
  await pass(1);
  expect(screen.latest().seats[0].clock.remainingMs).toBe(30_000);
  await pass(29);
  expect(isWriting(screen, 0)).toBe(true);
  await pass(1);
  expect(isWriting(screen, 0)).toBe(false);
});

it('takes no time from a long clock for a sleep', async () => {
  const { screen } = await lastAmongBots();
  await pass(10);
  vi.setSystemTime(Date.now() + 3_600_000);
  await pass(1);
  expect(screen.latest().seats[0].clock.remainingMs).toBe(100_000);
});

it('leaves the rude lines out of a family’s list that runs out of time', async () => {
  const { screen, id } = await lastAmongBots();
  await screen.must('settings.change', { family: true });
  const { prompt, view } = screen.latest();
  const [keyword] = view.screen.task.keywords;
  const draft = { text: `${keyword}\nsh1t happens\nteapot` };
  await screen.must('table.draft', { id, seat: 0, promptId: prompt.id, draft });
  await pass(110);
  expect(screen.latest().view.screen.entries.map(({ text }) => text)).toEqual([keyword, 'teapot']);
});

it('gives everyone the writing timer from the start, and the last writer all of it', async () => {
  const { screen } = await writing(['A', 'B', 'C'].map(person), {
    paper: true,
    countdown: false,
    timerSeconds: 600,
  });
  expect(screen.latest().seats.map(({ clock }) => clock.remainingMs)).toEqual([600_000, 600_000, 600_000]);
  await screen.move();
  await screen.watch(screen.latest().id, 1);
  await screen.move();
  await pass(599);
  expect(isWriting(screen, 2)).toBe(true);
  await pass(1);
  expect(isWriting(screen, 2)).toBe(false);
});

it.each([
  [60, 60_000],
  [600, 110_000],
])('ends at the sooner of a timer of %i seconds and the countdown', async (timerSeconds, remainingMs) => {
  const { screen } = await writing([person(), bot('random'), bot('random')], { timerSeconds });
  await screen.until(({ view }) => view.waiting.length === 1);
  expect(screen.latest().seats[0].clock.remainingMs).toBe(remainingMs);
});
