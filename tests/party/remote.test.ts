import { describe, expect, it } from 'vitest';
import { remoteParams } from '@shared/contract/remote';
import { nextStepOf } from '@shared/remote';
import { codeOf } from '../support/host';
import { person } from '../support/occupants';
import { allowedFor, freezeTime, invited, listThrough, namesOf, partyHost, saveDraft } from './support';

describe('the remote', () => {
  it('adds its own requests to one phone, and nothing else, until it is taken back', async () => {
    const pass = freezeTime();
    const { join, screen, status } = await invited();
    const [ann, bo, cy] = [await join('Ann'), await join('Bo'), await join('Cy')];
    await screen.must('party.lendRemote', { name: 'Bo' });
    await screen.must('party.lendRemote', { name: 'Ann' });
    const usual = await allowedFor(bo, pass);
    expect(usual.filter((name) => name.startsWith('remote.'))).toEqual([]);
    expect(await allowedFor(ann, pass)).toEqual([...usual, ...Object.keys(remoteParams)].sort());
    // Both have left by now, and the remote has gone with Ann.
    expect((await status()).remote).toBeNull();

    await screen.must('party.lendRemote', { name: 'Cy' });
    await screen.must('party.lendRemote', { name: null });
    expect(await allowedFor(cy, pass)).toEqual(usual);
  });

  it('chooses a game and its length, and no other option', async () => {
    const { join, screen, status, plan } = await invited();
    const ann = await join('Ann');
    await screen.must('party.lendRemote', { name: 'Ann' });
    await plan({ options: { stars: true, timerSeconds: 60 } });
    await ann.must('remote.choose', { game: 'theory', length: { rounds: 2, timerSeconds: null } });
    expect((await status()).plan.options).toEqual({ stars: true, rounds: 2 });
    expect((await ann.must('party.me')).room.next.length).toEqual({ rounds: 2 });
    expect(codeOf(await ann.ask('remote.choose', { game: 'theory', length: { firstArchitect: 0 } }))).toBe(
      'forbidden',
    );
    expect(codeOf(await ann.ask('remote.choose', { game: 'scorpion', length: { size: 9 } }))).toBe(
      'malformed',
    );
    expect((await status()).plan).toMatchObject({ game: 'theory', options: { rounds: 2 } });

    for (const name of ['Bo', 'Cy']) await join(name);
    await ann.must('remote.choose', { game: 'generals', match: 'winnerStays' });
    const { next } = await status();
    expect([namesOf(next.occupants), namesOf(next.queue)]).toEqual([['Ann', 'Bo'], ['Cy']]);
  });

  it('starts once for a double tap, with bots in the seats that the game needs, and outlasts a restart', async () => {
    const first = await invited();
    const ann = await first.join('Ann');
    await first.screen.must('party.lendRemote', { name: 'Ann' });
    const taps = await Promise.all([ann.ask('remote.start'), ann.ask('remote.start')]);
    expect(taps.map((tap) => tap.ok)).toEqual([true, false]);
    const { id, occupants } = (await first.status()).table;
    expect(occupants.map(({ kind }) => kind)).toEqual(['guest', 'bot', 'bot']);
    expect(await first.screen.must('table.list')).toHaveLength(1);
    expect(first.screen.events).toContainEqual({ event: 'partyMoved', data: { from: null, to: id } });
    await first.host.close();

    const second = partyHost({ home: first.home });
    await second.screen.must('party.atTable', { id });
    await (await second.rejoin(ann)).must('remote.lobby', { id });
    expect((await second.status()).table).toBeNull();
  });

  it('sees no secret, decides for no seat, and touches no other table', async () => {
    const { writing, screen } = partyHost();
    const { id, phones } = await writing(['Ann', 'Bo', 'Cy']);
    const [ann, bo, cy] = phones;
    await screen.must('party.lendRemote', { name: 'Ann' });
    const other = await screen.must('table.create', { game: 'scorpion', occupants: [person('Me')] });
    for (const name of ['pause', 'moveOn', 'skip', 'count', 'again', 'lobby'])
      expect(codeOf(await ann.ask(`remote.${name}`, { ...other, paused: true, step: '' })), name).toBe(
        'stale',
      );
    expect(codeOf(await ann.ask('table.watch', { ...other, viewer: null }))).toBe('not-your-seat');
    expect(codeOf(await ann.ask('table.watch', { id, viewer: 1 }))).toBe('not-your-seat');
    expect(codeOf(await ann.ask('remote.again', { id }))).toBe('game-not-over');
    expect(codeOf(await ann.ask('remote.choose', { game: 'scorpion' }))).toBe('stale');

    await saveDraft(bo, 'Marmalade');
    expect(codeOf(await ann.ask('remote.moveOn', { id, step: 'restOfList 1 0' }))).toBe('stale');
    await bo.act({ type: 'write', text: listThrough(bo, 'Marmalade') }, await bo.watch(id, 1));
    await cy.act({ type: 'write', text: listThrough(cy, 'Xylophone') });
    await ann.act({ type: 'write', text: listThrough(ann) });
    const offered = async () => nextStepOf(await ann.watch(id, 0));
    const first = await offered();
    await ann.must('remote.pause', { id, paused: true });
    expect(codeOf(await ann.ask('remote.moveOn', { id, step: first.key }))).toBe('paused');
    await ann.must('remote.pause', { id, paused: false });
    expect(ann.frames.join()).not.toMatch(/Marmalade|Xylophone/);

    await ann.must('remote.moveOn', { id, step: first.key });
    expect(codeOf(await ann.ask('remote.moveOn', { id, step: first.key }))).toBe('stale');
    // What it has skipped to is on every screen, and the next list is on none.
    expect(JSON.stringify(await screen.must('table.watch', { id, viewer: null }))).toMatch('Marmalade');
    expect(ann.frames.join()).not.toMatch('Xylophone');
    for (let step; (step = await offered());) await ann.must('remote.moveOn', { id, step: step.key });
    expect(ann.latest.table.view).toMatchObject({ phase: 'vote', waiting: [0, 1, 2] });
  });
});
