import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { codeOf, temporaryHome } from '../support/host';
import { bot, person } from '../support/occupants';
import { household } from './support';

const names = ({ profiles }) => profiles.map(({ name }) => name);

describe('the first profile', () => {
  it('takes the released name and History', async () => {
    const home = temporaryHome();
    cpSync('tests/fixtures/formats/games-1', home, { recursive: true });
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, data: { name: 'Zoë' } }));
    const { screen } = household({ home });
    expect(names(await screen.must('profiles.list'))).toEqual(['Zoë']);
    const { games } = await screen.must('history.list', { games: ['generals'] });
    const own = games.filter(
      ({ occupants, practice, imported }) =>
        !practice && !imported && occupants.some(({ kind }) => kind === 'person'),
    );
    expect(own.length).toBeGreaterThan(0);
    expect((await screen.must('profiles.record')).totals.generals.played).toBe(own.length);
    await screen.must('profiles.add', { name: 'Zoë' });
    expect((await screen.must('profiles.record')).totals).toEqual({});
  });

  it('leaves its unnamed games to nobody when it is removed', async () => {
    const { screen, play, me, standing } = household();
    await play({ occupants: [person(), bot('recruit')] });
    const { profile: id } = await me();
    expect((await standing()).games).toBe(1);
    expect(codeOf(await screen.ask('profiles.remove', { id }))).toBe('last-profile');
    await screen.must('profiles.add', { name: 'Bo' });
    await screen.must('profiles.remove', { id });
    expect((await standing()).games).toBe(0);
    expect((await screen.must('history.list', { games: ['generals'] })).games).toHaveLength(1);
    expect(codeOf(await screen.ask('profiles.switch', { id }))).toBe('no-such-profile');
  });
});

it('keeps the setting `name` and the current profile’s name alike', async () => {
  const { screen, me } = household();
  await screen.must('settings.change', { name: 'Ann' });
  const ann = await me();
  await screen.must('profiles.add', { name: 'Bo' });
  expect((await screen.must('settings.get')).name).toBe('Bo');
  await screen.must('settings.change', { name: 'Bob' });
  expect(names(await screen.must('profiles.switch', { id: ann.profile }))).toEqual(['Ann', 'Bob']);
  expect((await screen.must('settings.get')).name).toBe('Ann');
});

it('gives two profiles of one name their own sides of one table', async () => {
  const { screen, me } = household();
  await screen.must('settings.change', { name: 'Sam' });
  const first = await me();
  await screen.must('profiles.add', { name: 'Sam' });
  const occupants = [first, await me()];
  const id = await screen.sit({ game: 'generals', occupants });
  for (let seat = 0; !screen.latest().outcome; seat = 1 - seat)
    if ((await screen.watch(id, seat)).prompt?.due) await screen.move();
  const [winner] = screen.latest().outcome.winners;
  for (const [seat, { profile }] of occupants.entries()) {
    const tally = { played: 1, won: Number(seat === winner), lost: Number(seat !== winner) };
    expect(await screen.must('profiles.record', { id: profile })).toEqual({
      totals: { generals: tally },
      rivalries: [{ game: 'generals', profile: occupants[1 - seat].profile, ...tally }],
      rated: [],
    });
  }
});

it('counts a game from a game file for nobody', async () => {
  const there = household();
  const text = await there.screen.must('history.export', { id: await there.play() });
  const { screen } = household();
  await screen.must('history.import', { name: 'game.spareseat', text });
  expect(await screen.must('profiles.record')).toEqual({ totals: {}, rivalries: [], rated: [] });
});

it('finds the best squares and lists, with the editor’s own score', async () => {
  const { screen, play, me } = household();
  const square = await play({ game: 'scorpion', occupants: [await me()], options: { size: 3 } });
  const { score } = await screen.must('table.advise', {
    id: square,
    viewer: null,
    question: { topic: 'verdict' },
  });
  await play({ game: 'scorpion', occupants: [await me()], options: { size: 3 }, tutorial: true });
  const chains = await play({
    game: 'theory',
    occupants: [await me(), bot('random', 'A'), bot('random', 'B')],
  });
  const { past, round } = screen.latest().view;
  const votes = Math.max(
    ...[...past, round].map(({ votes }) => votes.filter((vote) => vote.for === 0).length),
  );
  const bests = await screen.must('profiles.bests');
  expect(bests).toMatchObject({
    squares: [{ id: square, score, size: 3 }],
    lists: [{ id: chains, votes, voters: 2 }],
  });
  expect(await screen.must('profiles.bests')).toEqual(bests);
});

describe('damage', () => {
  async function played() {
    const { screen, play, me, standing, host, home } = household();
    await screen.must('settings.change', { name: 'Ann' });
    const ann = await me();
    await play();
    await screen.must('profiles.add', { name: 'Bo', face: 'owl' });
    await play();
    const bo = await me();
    const list = await screen.must('profiles.switch', { id: ann.profile });
    const standings = [await standing(ann.profile), await standing(bo.profile)];
    await host.close();
    return { home, list, standings };
  }

  const harms = {
    'every file is garbled': (home) => {
      for (const name of readdirSync(join(home, 'profiles'), { recursive: true }) as string[])
        if (name.endsWith('.json')) writeFileSync(join(home, 'profiles', name), '{"version":1,"da');
    },
    'the folder and the caches are gone': (home) => {
      for (const folder of ['profiles', 'history']) rmSync(join(home, folder), { recursive: true });
    },
  };

  it.each(Object.keys(harms))('is told of and mended when %s', async (harm) => {
    const { home, list, standings } = await played();
    harms[harm](home);
    const { screen, standing } = household({ home });
    expect(await standing()).toEqual(standings[0]);
    expect(await screen.must('profiles.list')).toEqual(list);
    expect(await standing(list.profiles[1].id)).toEqual(standings[1]);
    expect(screen.notices().join()).toMatch(/profile.*History/);
  });
});
