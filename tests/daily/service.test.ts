import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { fillSquare } from '@main/bots/scorpion/square';
import { verdictOn } from '@main/bots/scorpion/verdict';
import { dealCase } from '@main/bots/theory/case/deal';
import { inlineThinker } from '@main/bots/thinker';
import { Host } from '@main/host/host';
import { addDays } from '@shared/days';
import { range } from '@shared/lists';
import { codeOf, connect, startHost, temporaryHome } from '../support/host';
import { person } from '../support/occupants';

const DAY = '2027-03-14';
const route = dealCase(DAY).route.map(({ text }) => text);

async function walk(screen, entries, from = 0) {
  let view;
  for (const [index, text] of entries.entries())
    view = await screen.must('daily.step', { day: DAY, steps: from + index, text });
  return view;
}

async function fill(screen) {
  const { id } = await screen.must('daily.deal', { day: DAY });
  await screen.watch(id, 0);
  await screen.finish();
  return id;
}

const fileOf = (host, home, name) => join(home, 'profiles', host.profiles.currentId, `${name}.json`);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it('gives the same three to a computer with its own decks, history, settings, zone and clock', async () => {
  async function challenges(screen) {
    const { id } = await screen.must('daily.deal', { day: DAY });
    await screen.watch(id, 0);
    const { view } = await screen.finish();
    const { table } = await screen.must('daily.square', { day: DAY });
    const others = await Promise.all(
      ['puzzle', 'case'].map((name) => screen.must(`daily.${name}`, { day: DAY })),
    );
    return [view.grid, table.par, others];
  }
  const fresh = await challenges(startHost().screen);

  vi.stubEnv('TZ', 'Asia/Tokyo');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('1999-01-01') });
  const host = new Host({ home: temporaryHome(), thinker: inlineThinker });
  onTestFinished(() => host.close());
  const screen = connect(host);
  const cards = range(30).map((index) => ({ id: `c${index}`, kind: 'headline', cells: [`Ours ${index}`] }));
  const deck = await screen.must('decks.create', { name: 'Ours', cards });
  const setup = { game: 'scorpion', occupants: [person('Ann')], options: { size: 3 } };
  await screen.sit({ ...setup, decks: { builtIn: true, own: [deck.id] } });
  await screen.finish();
  await screen.must('profiles.add', { name: 'Bob' });
  await screen.must('settings.change', { family: true });
  expect(await challenges(screen)).toEqual(fresh);
});

it('does no word work for the home screen', async () => {
  const thinker = { ...inlineThinker, run: vi.fn(inlineThinker.run) };
  const { screen } = startHost({ thinker });
  await walk(screen, route);
  await fill(screen);
  thinker.run.mockClear();
  expect(await screen.must('daily.progress')).toMatchObject({ theory: { [DAY]: { done: true } } });
  expect(thinker.run).not.toHaveBeenCalled();
});

it.each(['2027-02-30', 'today', '', '../x'])('refuses the day "%s"', async (day) => {
  const { screen } = startHost();
  for (const name of ['puzzle', 'deal', 'square', 'case'])
    expect(codeOf(await screen.ask(`daily.${name}`, { day }))).toBe('malformed');
});

describe('the case', () => {
  it('charges nothing for a refused step or a step taken back, and hides par’s route until the end', async () => {
    const { screen } = startHost();
    expect(codeOf(await screen.ask('daily.step', { day: DAY, steps: 0, text: 'qwzx' }))).toBe('unknown-word');
    expect((await screen.must('daily.progress')).theory).toEqual({});
    const begun = await walk(screen, route.slice(0, 1));
    expect(JSON.stringify(begun)).not.toContain(route.at(-2));
    await screen.must('daily.takeBack', { day: DAY, steps: 1 });

    const cracked = await walk(screen, route);
    expect(cracked.route).toEqual(cracked.trail);
    const result = { score: route.length, par: route.length, help: 0 };
    expect((await screen.must('daily.progress')).theory).toEqual({ [DAY]: { done: true, result } });
    expect(codeOf(await screen.ask('daily.takeBack', { day: DAY, steps: route.length }))).toBe('game-over');
  });

  it('acts once on a doubled click, and counts a nudge once', async () => {
    const { screen } = startHost();
    await walk(screen, route.slice(0, 2));
    const twice = (name, steps) => Promise.all(range(2).map(() => screen.ask(name, { day: DAY, steps })));
    expect((await twice('daily.takeBack', 2)).map(codeOf)).toEqual(['accepted', 'stale']);
    await twice('daily.nudge', 1);
    const { nudge, nudges } = await screen.must('daily.case', { day: DAY });
    expect(nudges).toBe(1);
    expect(await walk(screen, [nudge.word], 1)).toMatchObject({ nudge: null, nudges: 1 });
  });

  it('loses only the day that is damaged', async () => {
    const { screen, host, home } = startHost();
    await walk(screen, route);
    const file = fileOf(host, home, 'daily-cases');
    const stored = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...stored, data: { ...stored.data, '2027-03-13': { trail: 7 } } }));
    expect(Object.keys((await screen.must('daily.progress')).theory)).toEqual([DAY]);
    expect(screen.notices()).toHaveLength(1);
  });
});

describe('the square', () => {
  it('is dealt once, and scored by the editor against the bots on the same cards', async () => {
    const { screen, host } = startHost();
    const [first, second] = await Promise.all(range(2).map(() => screen.must('daily.deal', { day: DAY })));
    expect([first, await screen.must('table.list')]).toEqual([second, [expect.objectContaining(second)]]);

    expect((await screen.must('daily.progress')).scorpion).toEqual({ [DAY]: { done: false } });

    await screen.watch(first.id, 0);
    const { hint } = await screen.must('table.advise', {
      id: first.id,
      viewer: 0,
      question: { topic: 'hint' },
    });
    const card = screen.latest().view.hand.find(({ kind }) => kind === hint.card).id;
    await screen.act({
      type: 'place',
      card,
      answer: hint.answer ?? 0,
      place: { row: hint.row, column: hint.column },
      suggested: true,
    });
    expect((await screen.must('daily.square', { day: DAY })).result).toBeNull();
    const { view } = await screen.finish();

    const { stock, options, seed } = host.tables.find(first.id).timeline.header;
    const bots = fillSquare({ seats: ['default'], seed, options, cards: stock });
    const ids = ({ grid }) => grid.map(({ id }) => id).sort();
    expect(ids(bots)).toEqual(ids(view));
    const { result, lines } = await screen.must('daily.square', { day: DAY });
    expect(result).toEqual({ score: verdictOn(view).score, par: verdictOn(bots).score, help: 1 });
    expect(lines).toHaveLength(8);
  });

  it('is rebuilt from History, and outlasts its game', async () => {
    const { screen, host, home } = startHost();
    const id = await fill(screen);
    const { result } = await screen.must('daily.square', { day: DAY });
    rmSync(fileOf(host, home, 'daily-squares'));
    expect((await screen.must('daily.progress')).scorpion).toEqual({ [DAY]: { done: true } });
    expect((await screen.must('daily.square', { day: DAY })).result).toEqual(result);
    await screen.must('table.delete', { id });
    expect((await screen.must('daily.progress')).scorpion).toEqual({ [DAY]: { done: true, result } });
  });
});

describe('the puzzle', () => {
  it('is another each day for a year', async () => {
    const { screen } = startHost();
    const days = range(365).map((index) => addDays(DAY, index));
    const views = await Promise.all(
      [...days, '1969-12-30'].map((day) => screen.must('daily.puzzle', { day })),
    );
    expect(new Set(views.slice(0, -1).map(({ puzzle }) => puzzle.id)).size).toBe(days.length);
    expect(new Set(views.map(({ puzzle }) => puzzle.goal)).size).toBe(3);
  });

  it('counts tries and hints until it ends', async () => {
    const { screen } = startHost();
    for (const event of ['wrong', 'hint', 'wrong', 'solved', 'wrong', 'revealed'])
      await screen.must('daily.attempt', { day: DAY, event });
    expect((await screen.must('daily.puzzle', { day: DAY })).result).toEqual({ score: 3, par: 1, help: 1 });
  });
});

it('keeps each profile’s days apart', async () => {
  const { screen, host } = startHost();
  const first = host.profiles.currentId;
  await walk(screen, route);
  await fill(screen);
  await screen.must('daily.attempt', { day: DAY, event: 'solved' });
  const progress = await screen.must('daily.progress');
  await screen.must('profiles.add', { name: 'Bob' });
  expect(await screen.must('daily.progress')).toEqual({ generals: {}, scorpion: {}, theory: {} });
  await screen.must('profiles.switch', { id: first });
  expect(await screen.must('daily.progress')).toEqual(progress);
});

it.each([
  ['midnight', '2027-03-15T00:00:01Z', 'UTC'],
  ['a flight east', '2027-03-14T23:59Z', 'Pacific/Kiritimati'],
  ['a flight west', '2027-03-14T00:01Z', 'Pacific/Pago_Pago'],
  ['a clock that is years ahead', '2041-06-01', 'UTC'],
  ['a clock that is years behind', '1999-06-01', 'UTC'],
])('carries all three through a restart and %s', async (_, time, zone) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${DAY}T23:58Z`) });
  const before = startHost();
  await walk(before.screen, route.slice(0, 3));
  await before.screen.must('daily.attempt', { day: DAY, event: 'wrong' });
  await before.screen.watch((await before.screen.must('daily.deal', { day: DAY })).id, 0);
  await before.screen.move();
  await before.host.close();

  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(time));
  const { screen, host, home } = startHost({ home: before.home });
  await walk(screen, route.slice(3), 3);
  await screen.must('daily.attempt', { day: DAY, event: 'solved' });
  expect((await screen.watch((await screen.must('daily.deal', { day: DAY })).id, 0)).step).toBe(1);
  await screen.finish();
  await host.close();

  vi.unstubAllEnvs();
  vi.setSystemTime(new Date('2027-03-15T09:00Z'));
  expect(await startHost({ home }).screen.must('daily.progress')).toEqual({
    generals: { [DAY]: { done: true, result: { score: 2, par: 1, help: 0 } } },
    scorpion: { [DAY]: { done: true } },
    theory: { [DAY]: { done: true, result: { score: route.length, par: route.length, help: 0 } } },
  });
});
