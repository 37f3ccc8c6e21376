import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LEAD_VOTE_MS } from '@main/party/limits';
import { CALL_TURNS, REACTION_RATE } from '@shared/audience';
import { range } from '@shared/lists';
import { codeOf } from '../support/host';
import { freezeTime, listThrough, partyHost, type Phone } from './support';

const ballotOf = async (phone: Phone, kind: string) =>
  (await phone.must('party.me')).ballots.find((ballot) => ballot.kind === kind);

/** Moves for whichever phone is due, until the public view is as wanted. */
async function playUntil({ screen }, id: string, phones: Phone[], isThere: (view) => boolean, pass) {
  for (;;) {
    const { view, seats } = await screen.must('table.watch', { id, viewer: null });
    if (isThere(view)) return view;
    const seat = seats.findIndex(({ prompt }) => prompt?.due);
    pass(1000);
    const asked = await phones[seat].watch(id, seat);
    await phones[seat].act(await screen.anyAction(asked), asked);
  }
}

describe('in Crazy Theory', () => {
  it('watchers guess the culprit and pick a list, and no tally is sent while it could sway a player', async () => {
    const pass = freezeTime();
    const party = partyHost();
    const { id, phones } = await party.writing(['Ann', 'Bo', 'Cy']);
    const [di, ed] = [await party.join('Di'), await party.join('Ed')];
    const pick = (phone: Phone, kind: string, choice: number) =>
      phone.ask('party.pick', { id, kind, round: 1, choice });

    await pick(di, 'hunch', 0);
    await pick(ed, 'hunch', 1);
    expect(codeOf(await pick(phones[1], 'hunch', 0))).toBe('players-do-not-pick');
    expect(codeOf(await pick(di, 'favourite', 0))).toBe('poll-closed');
    for (const phone of phones) await phone.act({ type: 'write', text: listThrough(phone) });
    expect(codeOf(await pick(di, 'hunch', 1))).toBe('poll-closed');
    expect(await ballotOf(di, 'hunch')).toMatchObject({ own: 0, tally: null, answer: null, right: [] });
    expect(codeOf(await pick(di, 'favourite', 2))).toBe('no-such-choice');

    await playUntil(party, id, phones, ({ phase }) => phase === 'vote', pass);
    expect(await ballotOf(di, 'hunch')).toMatchObject({ answer: 0, right: ['Di'] });
    await pick(di, 'favourite', 1);
    await pick(di, 'favourite', 2);
    await pick(ed, 'favourite', 2);
    const counting = await party.until(({ polls }) => polls[1].picked === 2);
    expect(counting.polls[1]).toMatchObject({ open: true, tally: null });
    expect(await ballotOf(phones[0], 'favourite')).toMatchObject({ tally: null, own: null, mayPick: false });

    for (const [seat, phone] of phones.entries())
      await phone.act({ type: 'vote', for: seat === 0 ? 1 : 0 }, await phone.watch(id, seat));
    expect(await ballotOf(ed, 'favourite')).toMatchObject({ open: false, tally: [{ choice: 2, count: 2 }] });
    // A token each from the pot, and the players' own votes: none of the audience's.
    expect((await di.watch(id, null)).view.round.gains).toEqual([3, 2, 1]);
  });

  it('a pick outlasts a reload and a restart, but not taking a seat', async () => {
    const first = partyHost();
    const { id } = await first.writing(['Ann'], 2);
    const di = await first.join('Di');
    await di.must('party.pick', { id, kind: 'hunch', round: 1, choice: 1 });
    await first.drop(di);
    expect(await ballotOf(await first.rejoin(di), 'hunch')).toMatchObject({ own: 1 });
    await first.host.close();

    const second = partyHost({ home: first.home });
    await second.screen.must('party.atTable', { id });
    const back = await second.rejoin(di);
    expect(await ballotOf(back, 'hunch')).toMatchObject({ own: 1, mayPick: true });
    await second.screen.must('party.give', { name: 'Di', seat: 1 });
    expect(await ballotOf(back, 'hunch')).toMatchObject({ own: null, mayPick: false });
  });
});

it('a call on a duel closes early, and names those who were right', async () => {
  const pass = freezeTime();
  const party = partyHost();
  const { id, phones } = await party.play('generals', ['Ann', 'Bo']);
  const watchers = [await party.join('Cy'), await party.join('Di')];
  const call = (phone: Phone, choice: number) =>
    phone.ask('party.pick', { id, kind: 'call', round: 1, choice });
  await playUntil(party, id, phones, ({ position }) => position.turnsPlayed === CALL_TURNS - 1, pass);
  for (const [side, phone] of watchers.entries()) expect((await call(phone, side)).ok).toBe(true);
  expect(codeOf(await call(watchers[0], 2))).toBe('no-such-choice');
  await playUntil(party, id, phones, ({ position }) => position.turnsPlayed === CALL_TURNS, pass);
  expect(codeOf(await call(watchers[0], 1))).toBe('poll-closed');
  expect((await ballotOf(watchers[0], 'call')).tally).toHaveLength(2);

  const { winner } = await playUntil(party, id, phones, ({ phase }) => phase === 'over', pass);
  expect((await party.status()).polls).toMatchObject([{ answer: winner, right: [watchers[winner].name] }]);
});

describe('the paper’s lead', () => {
  async function finishedPaper() {
    const pass = freezeTime();
    const party = partyHost();
    const { id, phones } = await party.play('scorpion', ['Ann'], { options: { size: 3 } });
    const bo = await party.join('Bo');
    const pick = (phone: Phone, choice: string) =>
      phone.ask('party.pick', { id, kind: 'lead', round: 1, choice });
    const [early] = (await playUntil(party, id, phones, ({ headlines }) => headlines.length > 0, pass))
      .headlines;
    await pick(bo, early.id);
    expect(codeOf(await pick(phones[0], early.id))).toBe('players-do-not-pick');
    const { headlines } = await playUntil(party, id, phones, ({ finished }) => finished, pass);
    return { ...party, ann: phones[0], bo, pick, early, headlines };
  }

  it('follows a headline as it grows, and is counted once every phone has had its say', async () => {
    const { ann, bo, pick, early, headlines, until } = await finishedPaper();
    const { own } = await ballotOf(bo, 'lead');
    const grown = headlines.find(({ id }) => id === own);
    expect(grown.cards).toHaveLength(3);
    expect(grown.cards.map(({ id }) => id)).toEqual(expect.arrayContaining(early.cards.map(({ id }) => id)));

    await pick(ann, own);
    expect((await until(({ polls }) => polls[0].picked === 2)).polls).toMatchObject([
      { open: true, tally: null },
    ]);
    await pick(bo, own);
    expect((await until(({ polls }) => !polls[0].open)).polls[0].tally).toEqual([{ choice: own, count: 2 }]);
  });

  it('is counted when the host says so', async () => {
    const { screen, ann, pick, headlines, status } = await finishedPaper();
    await screen.must('party.count');
    expect((await status()).polls).toMatchObject([{ open: false, tally: [{ count: 1 }] }]);
    expect(codeOf(await pick(ann, headlines[0].id))).toBe('poll-closed');
  });

  it('is counted when its time is up', async () => {
    const timers = vi.spyOn(globalThis, 'setTimeout');
    onTestFinished(() => timers.mockRestore());
    const { status } = await finishedPaper();
    const [timeUp] = timers.mock.calls.find(([, ms]) => ms === LEAD_VOTE_MS);
    (timeUp as () => void)();
    expect((await status()).polls).toMatchObject([{ open: false }]);
  });
});

it('reactions reach only the host’s screens, in batches, and those past the rate are dropped', async () => {
  const pass = freezeTime();
  const { screen, join } = partyHost();
  await screen.must('party.invite');
  const [ann, bo] = [await join('Ann'), await join('Bo')];
  const react = (phone: Phone, reaction = 'laugh') => phone.must('party.react', { reaction });
  const burst = await Promise.all(range(20).map(() => react(ann)));
  expect(burst.filter(Boolean)).toHaveLength(REACTION_RATE.burst);
  expect(await react(bo, 'love')).toBe(true);
  pass(1000);
  expect(await Promise.all(range(3).map(() => react(ann)))).toEqual([true, true, false]);
  expect(codeOf(await ann.ask('party.react', { reaction: 'anything typed' }))).toBe('malformed');

  const batches = () => screen.events.filter(({ event }) => event === 'reactions').map(({ data }) => data);
  await vi.waitUntil(() => batches().flat().length === 8, { timeout: 20_000 });
  expect(batches().length).toBeLessThan(8);
  expect(batches().flat()).toContainEqual({ reaction: 'love', from: 'Bo' });
  expect(bo.latest.reactions).toBeUndefined();
});
