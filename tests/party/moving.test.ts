import { describe, expect, it } from 'vitest';
import { codeOf } from '../support/host';
import { bot } from '../support/occupants';
import { freezeTime, partyHost } from './support';

const oldSave = { game: 'generals', occupants: [{ kind: 'guest', name: 'Ann' }, bot('random')] };

/** Generals between the first two guests, played to its end. */
async function afterOneGame(names: string[], series: object | null) {
  const pass = freezeTime();
  const party = partyHost();
  await party.screen.must('party.invite');
  await party.plan({ game: 'generals', series });
  const phones = [];
  for (const name of names) phones.push(await party.join(name));
  const { id } = await party.screen.must('party.start');
  for (const seat of [0, 1]) await phones[seat].watch(id, seat);
  await party.finish(phones.slice(0, 2), pass);
  return { ...party, id, phones, pass };
}

describe('a save with a guest’s name in it', () => {
  it('takes nobody from the lobby or from a game, until the host invites them to it', async () => {
    const pass = freezeTime();
    const { screen, join, plan } = partyHost();
    const old = await screen.must('table.create', oldSave);
    pass(1000);
    await screen.must('party.invite');
    await plan({ game: 'scorpion' });
    await join('Ann');
    expect((await screen.must('party.atTable', old)).table).toBeNull();

    const { id } = await screen.must('party.start');
    const fresh = await screen.must('table.create', oldSave);
    for (const other of [old, fresh]) expect((await screen.must('party.atTable', other)).table.id).toBe(id);
    expect((await screen.must('party.invite', { table: old.id })).guests[0].seat).toBe(0);
    expect((await screen.must('party.atTable', { id })).table.id).toBe(old.id);
  });
});

describe('the lobby', () => {
  it('leads back to the table, seats included, for as long as that exists', async () => {
    const { writing, screen, status } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo'], 1);
    expect((await status()).lastTable).toBeNull();
    await screen.must('party.gather');
    expect((await status()).lastTable).toEqual({ id, game: 'theory' });
    await screen.must('party.invite', { table: id });
    expect((await phones[1].watch(id, 1)).prompt.kind).toBe('write');

    await screen.must('party.gather');
    await screen.must('table.delete', { id });
    expect(codeOf(await screen.ask('party.invite', { table: id }))).toBe('no-such-table');
    expect((await status()).lastTable).toBeNull();
  });

  it('can be looked at without taking the phones from a result', async () => {
    const { screen, id } = await afterOneGame(['Ann', 'Bo'], null);
    expect((await screen.must('party.invite', { gather: false })).table.id).toBe(id);
    expect((await screen.must('party.invite')).table).toBeNull();
  });
});

describe('a match between two games', () => {
  it.each([
    ['at its result', []],
    ['in the lobby', ['party.gather']],
    ['at another game', ['party.gather', 'party.start']],
  ])('brings back a party that was killed %s, even days later', async (_where, requests) => {
    const first = await afterOneGame(['Ann', 'Bo'], { kind: 'bestOf', games: 3 });
    const { id, phones } = first;
    const { code, port } = await first.status();
    for (const request of requests) await first.screen.must(request);
    await first.host.close();
    first.pass(3 * 24 * 3_600_000);

    const { screen, rejoin } = partyHost({ home: first.home });
    expect(await screen.must('table.list')).toContainEqual(
      expect.objectContaining({ id, betweenGames: true }),
    );
    expect(await screen.must('party.atTable', { id })).toMatchObject({ code, port, table: { id } });
    const bo = await rejoin(phones[1]);
    const next = await screen.must('table.next', { id });
    await screen.must('party.atTable', next);
    expect((await bo.watch(next.id, 1)).series.winners).toHaveLength(1);
  });
});

describe('a guest who was removed after a game', () => {
  it.each([null, { kind: 'bestOf', games: 3 }])(
    'is not waited for in the next, with the match %j',
    async (series) => {
      const { screen, id } = await afterOneGame(['Ann', 'Bo'], series);
      await screen.must('party.remove', { name: 'Bo' });
      const { table, absences } = await screen.must('party.atTable', await screen.must('table.next', { id }));
      expect(table.occupants.map(({ kind }) => kind)).toEqual(['guest', 'bot']);
      expect(absences).toEqual([]);
    },
  );

  it('leaves the queue at once, and stays out of it after a restart', async () => {
    const first = await afterOneGame(['Ann', 'Bo', 'Cy', 'Di'], { kind: 'winnerStays', queue: [] });
    await first.screen.watch(first.id, null);
    await first.screen.must('party.remove', { name: 'Cy' });
    expect(first.screen.latest().series).toMatchObject({ queue: [{ name: 'Di' }] });
    await first.host.close();

    const { screen } = partyHost({ home: first.home });
    const { id } = await screen.must('table.next', { id: first.id });
    const { seats, series } = await screen.watch(id, null);
    expect(seats.map(({ occupant }) => occupant.name)).toContain('Di');
    expect(JSON.stringify([seats, series])).not.toContain('Cy');
  });
});
