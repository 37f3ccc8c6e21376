import { describe, expect, it } from 'vitest';
import { GRACE_MS } from '@main/party/limits';
import { standInFor } from '@shared/party';
import { codeOf } from '../support/host';
import { bot, person } from '../support/occupants';
import { freezeTime, listThrough, namesOf, partyHost, saveDraft } from './support';

const SIX = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

describe('at the table', () => {
  it('counts six lists that arrive in the same instant, each sent twice, once each', async () => {
    const { writing, screen } = partyHost();
    const { phones } = await writing(SIX);
    const { step } = screen.latest();
    const replies = await Promise.all(
      phones.map((phone) => {
        const action = { type: 'write', text: listThrough(phone, phone.name) };
        return Promise.all([phone.act(action), phone.act(action)]);
      }),
    );
    expect(replies.map((pair) => pair.map(({ ok }) => ok))).toEqual(SIX.map(() => [true, false]));
    expect(screen.latest()).toMatchObject({ step: step + 6, view: { phase: 'read' } });
  });

  it('gives a phone that slept its seat and its draft, and shows them to nobody else', async () => {
    const { writing, drop, rejoin, screen } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo'], 1);
    await saveDraft(phones[0], 'Moon landing\nCheese');
    await drop(phones[0]);
    const ann = await rejoin(phones[0]);
    expect(ann.latest.guest.room.guests[0]).toMatchObject({ name: 'Ann', seat: 0 });
    expect((await ann.watch(id, 0)).draft).toEqual({ text: 'Moon landing\nCheese' });
    expect(JSON.stringify([phones[1].frames, screen.events])).not.toContain('Moon landing\\');
  });

  it('keeps two tabs of one guest in step, and takes one list from them', async () => {
    const { writing, rejoin } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo'], 1);
    const tabs = [phones[0], await rejoin(phones[0])];
    await tabs[1].watch(id, 0);
    await saveDraft(tabs[0], 'Cheese');
    await tabs[1].until('table', ({ draft }) => draft?.text === 'Cheese');
    const replies = await Promise.all(tabs.map((tab) => tab.act({ type: 'write', text: listThrough(tab) })));
    expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
  });

  it('refuses moves while the host has paused', async () => {
    const { writing, screen } = partyHost();
    const { id, phones } = await writing(['Ann'], 2);
    await screen.must('table.pause', { id, paused: true });
    expect(codeOf(await phones[0].act({ type: 'write', text: listThrough(phones[0]) }))).toBe('paused');
  });
});

describe('a guest who drops', () => {
  it('is missed only once the seat owes a move, and the host may then wait longer', async () => {
    const pass = freezeTime();
    const { play, drop, status, screen, rejoin } = partyHost();
    const { phones } = await play('theory', ['Ann', 'Bo'], { bots: 1, options: { firstArchitect: 0 } });
    expect((await drop(phones[1])).absences).toEqual([]);
    pass(10 * GRACE_MS);
    await phones[0].act({ type: 'arrange', sides: [0, 0] });
    const { absences } = await status();
    expect(absences).toMatchObject([{ seat: 1, name: 'Bo' }]);
    expect(absences[0].graceMs).toBeGreaterThan(GRACE_MS - 100);
    expect(phones[0].latest.guest.room.absences).toMatchObject([{ seat: 1 }]);

    pass(GRACE_MS);
    expect((await status()).absences).toEqual([{ seat: 1, name: 'Bo', graceMs: 0 }]);
    expect(screen.latest().seats[1].occupant.kind).toBe('guest');
    await screen.must('party.wait', { seat: 1 });
    expect((await status()).absences[0].graceMs).toBe(GRACE_MS);
    await rejoin(phones[1]);
    expect((await status()).absences).toEqual([]);
  });

  it('is not missed during a pause, or while someone else can start the next round', async () => {
    const pass = freezeTime();
    const { writing, drop, screen, status } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo'], 1);
    await Promise.all(
      phones.map(async (phone) => {
        for (;;) {
          const snapshot = await phone.until('table', ({ prompt }) => prompt?.due);
          if (snapshot.prompt.kind === 'continue') return;
          pass(1000);
          await phone.act(await screen.anyAction(snapshot), snapshot);
        }
      }),
    );
    expect((await drop(phones[1])).absences).toEqual([]);
    expect(namesOf((await drop(phones[0])).absences)).toEqual(['Ann', 'Bo']);
    await screen.must('table.pause', { id, paused: true });
    expect((await status()).absences).toEqual([]);
  });

  it('has a bot finish the list that they began', async () => {
    const { writing, drop, screen } = partyHost();
    const { id, phones } = await writing(['Ann'], 2);
    const [keyword] = phones[0].latest.table.view.screen.task.keywords;
    await saveDraft(phones[0], `${keyword}\nGorgonzola`);
    await drop(phones[0]);
    await screen.must('table.seat', { id, seat: 0, occupant: standInFor('Ann') });
    const isRead = ({ view }) => view.round.lists[2]?.told;
    expect(JSON.stringify((await screen.until(isRead as never)).view)).toContain('Gorgonzola');
  });

  it('has a bot move in the middle of their turn, and can then take the seat back', async () => {
    const { play, drop, rejoin, screen } = partyHost();
    const { id, phones } = await play('generals', ['Ann', 'Bo'], { options: { starter: 0 } });
    for (const phone of phones) await phone.act(await screen.anyAction(phone.latest.table));
    const { view, prompt, step } = await phones[0].until('table', ({ prompt }) => prompt?.kind === 'turn');
    const take = view.position.bootCamp.at(-1);
    await phones[0].must('table.draft', {
      id,
      seat: 0,
      promptId: prompt.id,
      draft: { take, give: null, target: null, discards: [] },
    });
    await drop(phones[0]);

    await screen.must('table.seat', { id, seat: 0, occupant: standInFor('Ann') });
    const after = await phones[1].until('table', (snapshot) => snapshot.step > step);
    expect(after.view.last).toMatchObject({ seat: 0 });

    const ann = await rejoin(phones[0]);
    expect(codeOf(await ann.ask('table.watch', { id, viewer: 0 }))).toBe('not-your-seat');
    await ann.must('party.reclaim');
    expect((await ann.watch(id, 0)).seats[0].occupant).toMatchObject({ kind: 'guest', name: 'Ann' });
  });
});

describe('latecomers', () => {
  it('watch, and take a bot’s seat only once the host agrees', async () => {
    const { writing, join, screen, status } = partyHost();
    const { id } = await writing(['Ann'], 2);
    const late = await join('Bo');
    expect((await late.watch(id, null)).view.screen).toBeNull();
    expect(codeOf(await late.ask('party.ask', { seat: 0 }))).toBe('seat-taken');
    expect(codeOf(await late.ask('party.reclaim'))).toBe('not-your-seat');

    await late.must('party.ask', { seat: 2 });
    await screen.must('party.decline', { name: 'Bo' });
    expect((await status()).guests[1].asking).toBeNull();
    await late.must('party.ask', { seat: 2 });
    expect(codeOf(await late.ask('table.watch', { id, viewer: 2 }))).toBe('not-your-seat');
    await screen.must('party.give', { name: 'Bo', seat: 2 });
    expect((await late.watch(id, 2)).view.screen).not.toBeNull();
    expect((await status()).guests[1]).toMatchObject({ seat: 2, asking: null });
    expect(codeOf(await screen.ask('party.give', { name: 'Bo', seat: 1 }))).toBe('seated');
  });

  it('may ask for the seat of a phone that is away, until it comes back', async () => {
    const { writing, join, drop, rejoin, status } = partyHost();
    const { phones } = await writing(['Ann'], 2);
    await drop(phones[0]);
    await (await join('Bo')).must('party.ask', { seat: 0 });
    expect((await status()).guests[1].asking).toBe(0);
    await rejoin(phones[0]);
    expect((await status()).guests[1].asking).toBeNull();
  });

  it('give a borrowed seat back to its own bot when they leave', async () => {
    const { writing, join, screen } = partyHost();
    await writing(['Ann'], 2);
    const bo = await join('Bo');
    await screen.must('party.give', { name: 'Bo', seat: 2 });
    await bo.must('party.leave');
    expect(screen.latest().seats[2].occupant).toEqual(bot('random', 'Bot 2'));
  });

  it('can be invited to a game that began without phones', async () => {
    const { screen, join } = partyHost();
    const id = await screen.sit({ game: 'generals', occupants: [person('Me'), bot('random')] });
    await screen.must('party.invite', { table: id });
    const me = await join('Me B');
    expect(me.latest.guest.room.table.id).toBe(id);
    await screen.must('party.give', { name: 'Me B', seat: 0 });
    expect((await me.watch(id, 0)).view.offer).toHaveLength(3);
    expect(screen.latest().viewer).toBeNull();
  });

  it('leave the old holder of a seat with the public view and no claim', async () => {
    const { writing, join, screen } = partyHost();
    const { phones } = await writing(['Ann'], 2);
    await join('Bo');
    await screen.must('party.give', { name: 'Bo', seat: 0 });
    expect(codeOf(await phones[0].ask('party.reclaim'))).toBe('not-your-seat');
    expect(phones[0].latest.table).toMatchObject({ viewer: null, view: { screen: null } });
  });
});

describe('the host', () => {
  it('removes a guest, whose seat goes to a bot and not to the next of that name', async () => {
    const { writing, screen, join, rejoin, status } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo'], 1);
    await screen.must('party.remove', { name: 'Bo' });
    await phones[1].until('guest', ({ status }) => status === 'removed');
    const heard = phones[1].frames.length;
    await screen.until(({ seats }) => seats[1].prompt === null);
    expect(codeOf(await phones[1].ask('table.watch', { id, viewer: null }))).toBe('forbidden');
    expect(phones[1].frames).toHaveLength(heard + 1);
    expect((await rejoin(phones[1])).latest.guest.status).toBe('removed');
    await join('Bo');
    expect((await status()).guests[1]).toMatchObject({ seat: null, asking: 1 });
  });

  it('takes everyone to a rematch, through a winner-stays queue, and on to another game', async () => {
    const pass = freezeTime();
    const { screen, join, plan, finish, status } = partyHost();
    await screen.must('party.invite');
    await plan({ game: 'generals', series: { kind: 'winnerStays', queue: [] } });
    const phones = [await join('Ann'), await join('Bo'), await join('Cy')];
    const { id } = await screen.must('party.start');
    for (const seat of [0, 1]) await phones[seat].watch(id, seat);
    await finish(phones.slice(0, 2), pass);
    const loser = 1 - phones[0].latest.table.outcome.winners[0];

    const next = await screen.must('table.next', { id });
    const { guests, table } = await screen.must('party.atTable', next);
    expect(table.id).toBe(next.id);
    expect([guests[2].seat, guests[loser].seat, guests[1 - loser].seat]).toEqual([loser, null, 1 - loser]);
    expect((await phones[2].watch(next.id, loser)).prompt.kind).toBe('draft');

    await screen.must('party.gather');
    await plan({ game: 'theory', series: null });
    await screen.must('party.start');
    expect(namesOf((await status()).table.occupants)).toEqual(['Ann', 'Bo', 'Cy']);
  });

  it('takes spectators to a rematch, but not to a game of its own', async () => {
    const { screen, join } = partyHost();
    const id = await screen.sit({ game: 'generals', occupants: [person('Me'), bot('random')] });
    await screen.must('party.invite', { table: id });
    await join('Ann');
    await screen.finish();
    const own = await screen.must('table.create', { game: 'scorpion', occupants: [person('Me')] });
    expect((await screen.must('party.atTable', own)).table.id).toBe(id);
    const next = await screen.must('table.next', { id });
    expect((await screen.must('party.atTable', next)).table.id).toBe(next.id);
  });

  it('sends the phones to the lobby by discarding their game', async () => {
    const { writing, screen } = partyHost();
    const { id, phones } = await writing(['Ann'], 2);
    await screen.must('table.delete', { id });
    expect((await phones[0].until('guest', ({ room }) => !room.table)).room.guests[0].seat).toBeNull();
  });
});
