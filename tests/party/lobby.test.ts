import { describe, expect, it } from 'vitest';
import { fitPlan, setupOf } from '@main/party/lineup';
import { emptyPlan } from '@main/party/record';
import { CLOSED_FOR_ANOTHER_TAB } from '@shared/contract/socket';
import { codeOf } from '../support/host';
import { bot, person } from '../support/occupants';
import { invited, namesOf } from './support';

const guest = (name: string) => ({ kind: 'guest' as const, name });

describe('joining', () => {
  it('seats a guest at once, and tells the host and the other phones', async () => {
    const { join, screen } = await invited();
    const ann = await join('Ann');
    await join('Bo');
    const { room } = await ann.until('guest', ({ room }) => room?.guests[1]?.connected);
    expect(room.next.occupants).toMatchObject([guest('Ann'), guest('Bo')]);
    expect(namesOf(screen.events.findLast(({ event }) => event === 'party').data.guests)).toEqual([
      'Ann',
      'Bo',
    ]);
  });

  it('takes the code in lower case', async () => {
    const { dial, code } = await invited();
    const joined = await (await dial()).ask('party.join', { name: 'Ann', code: ` ${code.toLowerCase()} ` });
    expect(codeOf(joined)).toBe('accepted');
  });

  it.each([
    ['Ann', 'name-taken'],
    [' aNN ', 'name-taken'],
    ['Ａnn\u200b', 'name-taken'],
    ['Bo (bot)', 'name-taken'],
    ['\u200b \u202e', 'no-name'],
    ['x'.repeat(19), 'malformed'],
  ])('refuses the name %j beside an Ann, and then takes another', async (name, refusal) => {
    const { join, dial, code, status } = await invited();
    await join('Ann');
    const other = await dial();
    expect(codeOf(await other.ask('party.join', { name, code }))).toBe(refusal);
    await other.must('party.join', { name: '<b>Ann\n\u202eB</b>', code });
    expect(namesOf((await status()).guests)).toEqual(['Ann', '<b>Ann B</b>']);
  });

  it('makes one guest of a join whose reply was lost', async () => {
    const { dial, code, status } = await invited();
    const request = { name: 'Ann', code, nonce: 'sixteen-random-characters' };
    const first = await (await dial()).must('party.join', request);
    expect(await (await dial()).must('party.join', request)).toEqual(first);
    expect((await status()).guests).toHaveLength(1);
  });

  it('gives one socket one guest', async () => {
    const { join, code } = await invited();
    expect(codeOf(await (await join('Ann')).ask('party.join', { name: 'Bo', code }))).toBe('joined');
  });

  it('treats last week’s token as none, and lets that phone join', async () => {
    const { join, screen, dial } = await invited();
    const { token } = await join('Ann');
    await screen.must('party.end');
    const { code } = await screen.must('party.invite');
    const phone = await dial(token);
    expect(await phone.until('guest')).toEqual({ status: 'outside', lapsed: true });
    expect((await phone.must('party.join', { name: 'Ann', code })).token).not.toBe(token);
  });

  it('keeps a guest connected while any tab is open, and closes the oldest of five', async () => {
    const { join, rejoin, status } = await invited();
    const first = await join('Ann');
    const tabs = [await rejoin(first), await rejoin(first), await rejoin(first), await rejoin(first)];
    expect(await first.closed).toBe(CLOSED_FOR_ANOTHER_TAB);
    await tabs[0].drop();
    expect(await tabs[1].must('party.me')).toMatchObject({ name: 'Ann' });
    expect((await status()).guests).toMatchObject([{ name: 'Ann', connected: true }]);
  });

  it('lets a guest watch, play after all, and leave', async () => {
    const { join, status } = await invited();
    const ann = await join('Ann');
    await ann.must('party.sitOut', { watching: true });
    expect((await status()).next).toMatchObject({ occupants: [], watching: ['Ann'] });
    await ann.must('party.sitOut', { watching: false });
    expect((await status()).next.occupants).toMatchObject([guest('Ann')]);
    await ann.must('party.leave');
    expect(await status()).toMatchObject({ guests: [], next: { occupants: [] } });
    expect(ann.latest.guest).toEqual({ status: 'outside' });
  });

  it('keeps a guest who joined while the host was changing the plan', async () => {
    const { join, status, screen } = await invited();
    const { plan } = await status();
    await join('Ann');
    await screen.must('party.plan', { ...plan, occupants: [bot('plain', 'Bot')] });
    expect(namesOf((await status()).next.occupants)).toEqual(['Bot', 'Ann']);
  });
});

describe('the line-up', () => {
  const generals = (changes: object) => ({ ...emptyPlan('generals'), ...changes });
  const bots = ['A', 'B', 'C'].map((name) => bot('random', name));
  const crowd = (...names: string[]) => ({
    guests: names.map((name) => ({ name, tokenHash: name, seat: null, run: 0 })),
    isHere: () => true,
  });
  const winnerStays = { kind: 'winnerStays', queue: [], holders: [], streak: 0 };

  it('has bots make way for guests, and leaves the rest watching', () => {
    const plan = fitPlan(generals({ occupants: [person('Me'), ...bots] }), crowd('Ann', 'Bo', 'Cy', 'Di'));
    expect(namesOf(plan.occupants)).toEqual(['Me', 'Cy', 'Bo', 'Ann']);
  });

  it('drops bots before people for a smaller game, and guests who are unknown or listed twice', () => {
    const occupants = [...bots, guest('Ann'), guest('Ann'), guest('Gone'), person('Me')];
    expect(namesOf(fitPlan(generals({ occupants }), crowd('Ann')).occupants)).toEqual([
      'A',
      'B',
      'Ann',
      'Me',
    ]);
  });

  it('queues the guests without a seat where the winner stays on', () => {
    const four = crowd('Ann', 'Bo', 'Cy', 'Di');
    const plan = fitPlan(generals({ series: winnerStays, watching: ['Di'] }), four);
    expect(setupOf(plan, four.guests)).toMatchObject({
      value: { occupants: [guest('Ann'), guest('Bo')], series: { queue: [guest('Cy')] } },
    });
  });

  it('refuses too few players, and an empty queue', () => {
    expect(codeOf(setupOf(generals({}), []))).toBe('seat-count');
    expect(codeOf(setupOf(generals({ occupants: bots, series: winnerStays }), []))).toBe('empty-queue');
  });
});
