import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { games } from '@main/games/registry';
import {
  GUEST_LIMITS,
  MAX_GUESTS,
  MAX_STRANGERS_PER_ADDRESS,
  REPLAYS,
  WRONG_CODES,
  WRONG_CODES_PER_ADDRESS,
} from '@main/party/limits';
import { CodeCheck, newCode } from '@main/party/room-code';
import { GAME_IDS } from '@shared/games/types';
import { range } from '@shared/lists';
import { startFake } from '../model/support';
import { codeOf } from '../support/host';
import { person } from '../support/occupants';
import { allowedFor, freezeTime, invited, listThrough, partyHost } from './support';

const MESSAGE_TOO_BIG = 1009;

describe('what a phone may ask', () => {
  it('before joining, is only to join', async () => {
    const { writing, dial } = partyHost();
    const { phones } = await writing(['Ann'], 2);
    const stranger = await dial();
    await phones[0].act({ type: 'write', text: listThrough(phones[0]) });
    expect(await allowedFor(stranger, freezeTime())).toEqual(['party.join', 'party.me', 'table.leave']);
    expect(stranger.latest).toEqual({ guest: { status: 'outside' } });
  });

  it('after joining, leaves out settings, files, decks, models and the host’s controls', async () => {
    const { join } = await invited();
    expect(await allowedFor(await join('Ann'), freezeTime())).toEqual([
      ...['ask', 'evening', 'face', 'join', 'leave', 'me', 'pick', 'react', 'reclaim', 'sitOut'].map(
        (name) => `party.${name}`,
      ),
      ...['act', 'advise', 'draft', 'leave', 'replay', 'watch'].map((name) => `table.${name}`),
    ]);
  });

  it('leaves out other seats and other tables, which the host’s screen cannot see either', async () => {
    const { writing, screen } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo'], 1);
    const other = await screen.must('table.create', { game: 'scorpion', occupants: [person()] });
    const asBo = { id, seat: 1, viewer: 1, promptId: phones[1].latest.table.prompt.id };
    const refusals = await Promise.all([
      phones[0].ask('table.watch', asBo),
      phones[0].ask('table.watch', { id, viewer: 2 }),
      phones[0].ask('table.act', { ...asBo, action: { type: 'write', text: listThrough(phones[1]) } }),
      phones[0].ask('table.draft', { ...asBo, draft: { text: 'x' } }),
      phones[0].ask('table.advise', { ...asBo, question: { topic: 'nudge' } }),
      phones[0].ask('table.watch', { id: other.id, viewer: null }),
      screen.ask('table.watch', asBo),
    ]);
    expect(new Set(refusals.map(codeOf))).toEqual(new Set(['not-your-seat']));
    expect(codeOf(await phones[0].ask('table.replay', { id, viewer: 0 }))).toBe('game-not-over');
  });

  it('leaves out the model, even where one sits at the editor’s desk', async () => {
    const ollama = await startFake();
    const { play, screen } = partyHost();
    await screen.must('settings.change', { judgeModel: 'tiny' });
    const { id, phones } = await play('scorpion', ['Ann']);
    const request = { id, viewer: null, question: { topic: 'rate', headlines: [['Gopher', 'Scam']] } };
    const wasAsked = () => JSON.stringify(ollama.requests).includes('Gopher Scam');
    expect((await phones[0].must('table.advise', request)).ratings).toHaveLength(1);
    expect(wasAsked()).toBe(false);
    await screen.must('table.advise', request);
    expect(wasAsked()).toBe(true);
  });

  it('and is told, leaves out the settings and other guests’ tokens', async () => {
    const { join, screen } = await invited();
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    await screen.must('settings.change', { name: 'Hidden Host' });
    await ann.must('party.me');
    expect(Object.keys(ann.latest)).toEqual(['guest']);
    expect(ann.frames.join()).not.toMatch(new RegExp(`${bo.token}|tokenHash|Hidden Host`));
  });
});

describe('room codes', () => {
  it('are four consonants', () => {
    expect(range(200).map(newCode).join('')).toMatch(/^[^AEIOUY\W\d]{800}$/);
  });

  it('are throttled across sockets, without shutting out a guest who has a token', async () => {
    const { dial, code, join, rejoin } = await invited();
    const ann = await join('Ann');
    const pass = freezeTime();
    const attempt = async (given) =>
      codeOf(await (await dial()).ask('party.join', { name: 'Bo', code: given }));
    for (let tries = 0; tries < WRONG_CODES_PER_ADDRESS.burst; tries++)
      expect(await attempt('AAAA')).toBe('wrong-code');
    expect(await attempt(code)).toBe('throttled');
    expect((await rejoin(ann)).latest.guest.status).toBe('inside');
    pass(12_001);
    expect(await attempt(code)).toBe('accepted');
  });

  it('are throttled for one address alone, until many addresses guess', () => {
    freezeTime();
    const codes = new CodeCheck();
    range(20).forEach(() => codes.check('AAAA', 'BCDF', 'guesser'));
    expect(codeOf(codes.check('BCDF', 'BCDF', 'friend'))).toBe('accepted');
    range(WRONG_CODES.burst).forEach((index) => codes.check('AAAA', 'BCDF', `guesser ${index}`));
    expect(codeOf(codes.check('BCDF', 'BCDF', 'friend'))).toBe('throttled');
  });

  it('can be changed, which keeps the guests', async () => {
    const { dial, code, join, screen, status } = await invited();
    await join('Ann');
    while ((await status()).code === code) await screen.must('party.newCode');
    expect(codeOf(await (await dial()).ask('party.join', { name: 'Bo', code }))).toBe('wrong-code');
    expect((await status()).guests).toMatchObject([{ name: 'Ann', connected: true }]);
  });
});

describe('limits', () => {
  it('close the socket of an oversized message, and only that one', async () => {
    const { join } = await invited();
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    void ann.ask('party.me', { padding: 'x'.repeat(GUEST_LIMITS.messageBytes) });
    expect(await ann.closed).toBe(MESSAGE_TOO_BIG);
    expect(await bo.must('party.me')).toMatchObject({ name: 'Bo' });
  });

  it.each([
    ['10,000 nested arrays', { options: { deep: range(10_000).reduce((inner) => [inner], []) } }],
    ['a long option', { options: { long: 'x'.repeat(100_000) } }],
    ['1,000 options', { options: Object.fromEntries(range(1000).map((index) => [index, true])) }],
    ['an endless score', { series: { kind: 'bestOf', games: 3, winners: range(10_000).map(() => [0]) } }],
  ])('refuse a plan with %s, and keep the one before', async (_what, changes) => {
    const { screen, status, join, home } = await invited();
    const saved = () => readFileSync(`${home}/party.json`, 'utf8');
    const before = [await status(), saved()];
    const refused = await screen.ask('party.plan', { ...before[0].plan, game: 'generals', ...changes });
    expect(codeOf(refused)).toBe('malformed');
    expect([await status(), saved()]).toEqual(before);
    expect((await join('Ann')).latest.guest.status).toBe('inside');
  });

  it.each(GAME_IDS)('leave room in a plan for every option of %s', async (game) => {
    const { plan, status } = await invited();
    const options = games[game].schemas.options.parse({});
    await plan({ game, options });
    expect((await status()).plan.options).toEqual(options);
  });

  it('let a guest in between the watches that another sent all at once', async () => {
    const { writing } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo'], 1);
    let answered = 0;
    const flood = range(30).map(() =>
      phones[0].must('table.watch', { id, viewer: 0 }).then(() => answered++),
    );
    await phones[1].must('party.me');
    expect(answered).toBeLessThan(10);
    await Promise.all(flood);
  });

  it('still save the drafts that a closing tab sent last', async () => {
    const { writing, rejoin, until } = partyHost();
    const { id, phones } = await writing(['Ann'], 2);
    const promptId = phones[0].latest.table.prompt.id;
    for (const index of range(10))
      void phones[0].ask('table.draft', { id, seat: 0, promptId, draft: { text: `Draft ${index}` } });
    phones[0].socket.close();
    await until(({ guests }) => !guests[0].connected);
    expect((await (await rejoin(phones[0])).watch(id, 0)).draft).toEqual({ text: 'Draft 9' });
  });

  it('turn away too many sockets that have not joined, but not a guest', async () => {
    const { dial, join, rejoin } = await invited();
    const ann = await join('Ann');
    await Promise.all(range(MAX_STRANGERS_PER_ADDRESS).map(() => dial()));
    await expect(dial()).rejects.toThrow('429');
    expect((await rejoin(ann)).latest.guest.status).toBe('inside');
  });

  it('refuse one guest too many', async () => {
    const { join } = await invited();
    for (const index of range(MAX_GUESTS)) await (await join(`Guest ${index}`)).drop();
    await expect(join('One more')).rejects.toThrow('This party is full');
  });

  it('ration replays', async () => {
    const pass = freezeTime();
    const { play, finish } = partyHost();
    const { id, phones } = await play('generals', ['Ann'], { bots: 1 });
    await finish(phones, pass);
    const replies = await Promise.all(
      range(REPLAYS.burst + 1).map(() => phones[0].ask('table.replay', { id, viewer: 0 })),
    );
    expect(replies.map(codeOf)).toEqual([...range(REPLAYS.burst).map(() => 'accepted'), 'too-fast']);
  });
});
