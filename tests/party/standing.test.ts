import { describe, expect, it } from 'vitest';
import { MAX_GUESTS } from '@main/party/limits';
import { range } from '@shared/lists';
import { ownerOf, standInFor } from '@shared/party';
import { occupantSchema } from '@shared/contract/tables';
import { codeOf } from '../support/host';
import { bot, person } from '../support/occupants';
import { invited, namesOf, partyHost } from './support';

const WINNER_STAYS = { game: 'generals', series: { kind: 'winnerStays', queue: [] } };

/** What the phone was last told unasked, which must be what it gets by asking. */
async function standingOn(phone) {
  const { standing } = await phone.must('party.me');
  expect(phone.latest.guest.standing).toEqual(standing);
  return standing;
}

describe('a guest is told', () => {
  it('in the lobby, that they are seated, sitting out or without room', async () => {
    const { join, plan } = await invited();
    await plan({ game: 'generals' });
    const phones = [];
    for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']) phones.push(await join(name));
    await phones[5].must('party.sitOut', { watching: true });
    const standings = await Promise.all(phones.slice(3).map(standingOn));
    expect(standings).toEqual([{ kind: 'seated' }, { kind: 'noRoom' }, { kind: 'sittingOut' }]);
  });

  it('their place in the queue, in the lobby and at the table, as it shortens', async () => {
    const { join, plan, screen } = await invited();
    await plan(WINNER_STAYS);
    const [ann, , cy, di] = [await join('Ann'), await join('Bo'), await join('Cy'), await join('Di')];
    expect(await standingOn(di)).toEqual({ kind: 'queued', place: 2 });
    await screen.must('party.start');
    expect(await standingOn(ann)).toEqual({ kind: 'playing', seat: 0 });
    expect(await standingOn(di)).toEqual({ kind: 'queued', place: 2 });
    await cy.must('party.leave');
    expect(await standingOn(di)).toEqual({ kind: 'queued', place: 1 });
  });

  it('that the host declined, though they were asleep, until they have read it', async () => {
    const { writing, join, drop, rejoin, screen } = partyHost();
    await writing(['Ann'], 2);
    const bo = await join('Bo');
    await bo.must('party.ask', { seat: 2 });
    expect(await standingOn(bo)).toEqual({ kind: 'asking' });
    await drop(bo);
    await screen.must('party.decline', { name: 'Bo' });
    const back = await rejoin(bo);
    expect(await standingOn(back)).toEqual({ kind: 'declined' });
    await back.must('party.ask', { seat: null });
    expect(await standingOn(back)).toEqual({ kind: 'watching' });
  });

  it('that another guest got the seat which they asked for', async () => {
    const { writing, join, screen } = partyHost();
    await writing(['Ann'], 2);
    const phones = [await join('Bo'), await join('Cy')];
    for (const phone of phones) await phone.must('party.ask', { seat: 2 });
    await screen.must('party.give', { name: 'Cy', seat: 2 });
    expect(await Promise.all(phones.map(standingOn))).toEqual([
      { kind: 'seatTaken' },
      { kind: 'playing', seat: 2 },
    ]);
  });

  it('that a bot keeps their seat, and that it was given away, also after a restart', async () => {
    const first = partyHost();
    const { id, phones } = await first.writing(['Ann', 'Bo'], 1);
    await first.screen.must('table.seat', { id, seat: 0, occupant: standInFor('Ann') });
    expect(await standingOn(phones[0])).toEqual({ kind: 'covered', seat: 0 });
    await first.screen.must('table.seat', { id, seat: 0, occupant: person('Me') });
    await first.host.close();

    const { screen, rejoin } = partyHost({ home: first.home });
    await screen.must('party.atTable', { id });
    const ann = await rejoin(phones[0]);
    expect(await standingOn(ann)).toEqual({ kind: 'lostSeat' });
    await screen.must('party.start');
    expect(await standingOn(ann)).toEqual({ kind: 'playing', seat: 0 });
  });

  it('that they were removed while away, and the host that they still know the code', async () => {
    const first = await invited();
    const [ann, bo] = [await first.join('Ann'), await first.join('Bo')];
    await first.drop(ann);
    await first.screen.must('party.remove', { name: 'Ann' });
    await bo.must('party.leave');
    await first.host.close();

    const { screen, rejoin, status } = partyHost({ home: first.home });
    const { code, codeKnownTo } = await screen.must('party.invite');
    expect(codeKnownTo).toEqual(['Ann']);
    const back = await rejoin(ann);
    expect(back.latest.guest).toEqual({ status: 'removed' });
    expect((await back.ask('party.reclaim')).error.message).toContain('not at the party');
    expect((await rejoin(bo)).latest.guest).toEqual({ status: 'outside' });
    while ((await status()).code === code) await screen.must('party.newCode');
    expect((await status()).codeKnownTo).toEqual([]);
  });
});

describe('winner stays on', () => {
  it.each([33, MAX_GUESTS])('starts with %i guests', async (count) => {
    const { join, plan, screen, status } = await invited();
    await plan(WINNER_STAYS);
    for (const index of range(count)) await (await join(`Guest ${index}`)).drop();
    await screen.must('party.start');
    expect((await status()).table.queue).toHaveLength(count - 2);

    const queue = range(30).map((index) => bot('random', `Bot ${index}`));
    await plan({ series: { ...WINNER_STAYS.series, queue } });
    expect(codeOf(await screen.ask('party.start'))).toBe(count === 33 ? 'accepted' : 'long-queue');
  });
});

describe('names', () => {
  it.each(['host', 'Next host', 'Custom bot', 'Queued bot', 'general winter'])(
    'keep %j from a guest',
    async (name) => {
      const { screen, plan, dial } = partyHost();
      const id = await screen.sit({
        game: 'generals',
        occupants: [person('Host'), bot('random', 'Custom bot')],
      });
      const { code } = await screen.must('party.invite', { table: id });
      const series = { kind: 'winnerStays', queue: [bot('random', 'Queued bot')] };
      await plan({ occupants: [person('Next host')], series });
      expect(codeOf(await (await dial()).ask('party.join', { name, code }))).toBe('name-taken');
    },
  );

  it('keep a guest’s from the host and the bots', async () => {
    const { join, screen, status } = await invited();
    await join('Ann');
    const { plan } = await status();
    for (const twin of [person('ann'), bot('random', 'Ann')])
      expect(codeOf(await screen.ask('party.plan', { ...plan, occupants: [twin] }))).toBe('name-taken');
    expect(namesOf((await status()).plan.occupants)).toEqual(['Ann']);
  });

  it.each(['Bartholomew Featherstone', 'Nineteen characters', `${'x'.repeat(16)}🦂🦂🦂`, 'Ann (bot)'])(
    'bring %j back whole from a bot',
    (name) => {
      const standIn = occupantSchema.parse(standInFor(name));
      expect(ownerOf(standIn)).toBe(name);
      expect(standIn.name).not.toMatch(/\p{Cs}/u);
    },
  );
});
