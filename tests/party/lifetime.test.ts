import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join as path } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SAME_EVENING_MS } from '@main/party/limits';
import { partyFile } from '@main/party/record';
import { CLOSED_FOR_GOOD } from '@shared/contract/socket';
import { connect, temporaryHome } from '../support/host';
import { person } from '../support/occupants';
import { freezeTime, invited, listThrough, namesOf, partyHost, saveDraft } from './support';

const listeners = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;

async function occupy(port: number) {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** A party whose app was closed in the middle of a list. Closing writes nothing, so it stands for a kill too. */
async function interrupted() {
  const first = partyHost();
  const { id, phones } = await first.writing(['Ann', 'Bo'], 1);
  await saveDraft(phones[1], 'Cheese');
  const before = await first.status();
  const saved = readFileSync(path(first.home, 'party.json'), 'utf8');
  await first.host.close();
  expect(readFileSync(path(first.home, 'party.json'), 'utf8')).toBe(saved);
  return { id, phones, before, saved, ...partyHost({ home: first.home }) };
}

describe('listening', () => {
  it('starts on Invite, once however often it is pressed, and stops when the party ends', async () => {
    const before = listeners();
    const { screen, join } = partyHost();
    const id = await screen.sit({ game: 'scorpion', occupants: [person()] });
    expect(await screen.must('party.atTable', { id })).toBeNull();
    expect(listeners()).toBe(before);

    await Promise.all([screen.must('party.invite'), screen.must('party.invite')]);
    expect(listeners()).toBe(before + 1);
    const ann = await join('Ann');
    await screen.must('party.end');
    expect([await ann.closed, ann.latest.guest]).toEqual([CLOSED_FOR_GOOD, { status: 'ended' }]);
    await expect.poll(listeners).toBe(before);
  });

  it('stops if the app closes while the party is opening', async () => {
    const before = listeners();
    const { screen, host } = partyHost();
    await Promise.all([screen.ask('party.invite'), host.close()]);
    await expect.poll(listeners).toBe(before);
  });

  it('takes another port where the usual one is taken', async () => {
    const { screen, join } = partyHost();
    const taken = await occupy(0);
    vi.stubEnv('SPARE_SEAT_PARTY_PORT', String(taken));
    expect((await screen.must('party.invite')).port).not.toBe(taken);
    expect((await join('Ann')).latest.guest.status).toBe('inside');
  });

  it('offers the address that the host picks, and says whether any phone has got through', async () => {
    const { screen, status, dial } = partyHost();
    vi.stubEnv('SPARE_SEAT_HOSTNAME', 'party.test');
    expect(await screen.must('party.invite')).toMatchObject({ address: 'party.test', reached: false });
    await screen.must('party.address', { address: '127.0.0.1' });
    await dial();
    expect(await status()).toMatchObject({ address: '127.0.0.1', reached: true });
  });

  it('knows while a public window is open', async () => {
    const { host, status } = await invited();
    const television = connect(host);
    await television.must('party.televise');
    expect((await status()).televised).toBe(true);
    television.close();
    expect((await status()).televised).toBe(false);
  });
});

describe('after a restart', () => {
  it('resuming the table restores the port, the code, the seats and the drafts', async () => {
    const { id, phones, before, saved, screen, status, rejoin } = await interrupted();
    expect(saved).not.toContain(phones[0].token);
    expect(await status()).toBeNull();
    expect(await screen.must('party.atTable', { id })).toMatchObject({
      port: before.port,
      code: before.code,
    });
    const bo = await rejoin(phones[1]);
    expect((await bo.watch(id, 1)).draft).toEqual({ text: 'Cheese' });
    expect(await bo.act({ type: 'write', text: listThrough(bo) })).toMatchObject({ ok: true });
  });

  it('Invite restores the party that evening', async () => {
    const { before, screen } = await interrupted();
    expect(await screen.must('party.invite')).toMatchObject({
      code: before.code,
      table: { id: before.table.id },
    });
  });

  it('Invite starts afresh on another day', async () => {
    const { screen } = await interrupted();
    freezeTime()(SAME_EVENING_MS);
    expect(await screen.must('party.invite')).toMatchObject({ guests: [], table: null });
  });

  it('a lost port is reported, and guests get their seats back by name, with the host’s approval', async () => {
    const { id, before, screen, join, status } = await interrupted();
    await occupy(before.port);
    await screen.must('party.atTable', { id });
    expect(screen.notices()).toEqual([expect.stringContaining('scan the code again')]);
    const bo = await join('Bo');
    expect((await status()).guests).toMatchObject([{ name: 'Bo', connected: true, seat: null, asking: 1 }]);
    await screen.must('party.give', { name: 'Bo', seat: 1 });
    expect((await bo.watch(id, 1)).draft).toEqual({ text: 'Cheese' });
  });
});

describe('a table whose party has ended', () => {
  it('opens without listening, and its seats can go to a new party', async () => {
    const { writing, screen, join } = partyHost();
    const { id } = await writing(['Ann'], 2);
    await screen.must('party.end');
    expect(await screen.must('party.atTable', { id })).toBeNull();
    expect(namesOf((await screen.must('party.invite', { table: id })).absences)).toEqual(['Ann']);
    const ann = await join('Ann');
    await screen.must('party.give', { name: 'Ann', seat: 0 });
    expect((await ann.watch(id, 0)).prompt.kind).toBe('write');
  });
});

describe('party.json', () => {
  it('version 1 still loads, with its tokens, though its table is gone', async () => {
    const home = temporaryHome();
    copyFileSync('tests/fixtures/formats/party-v1.json', path(home, 'party.json'));
    const { screen, dial } = partyHost({ home });
    const saved = partyFile(home, () => {}).read();
    expect(saved).toMatchObject({ code: 'KQZT', guests: [{ name: 'Ann', seat: 0 }, { seat: null }] });

    const probe = await invited();
    await probe.host.close();
    partyFile(home, () => {}).update(() => ({ ...saved, port: probe.port }));
    expect(await screen.must('party.atTable', { id: saved.table })).toMatchObject({
      code: 'KQZT',
      table: null,
    });
    expect(await (await dial('sample-token-of-ann')).until('guest')).toMatchObject({ name: 'Ann' });
  });

  it('is set aside where it is damaged', async () => {
    const { home, screen } = partyHost();
    writeFileSync(path(home, 'party.json'), '{"version":1,"data":{"port":');
    expect((await screen.must('party.invite')).guests).toEqual([]);
    expect(screen.notices()).toEqual([expect.stringContaining('party.json')]);
  });

  it('does not stop the party by failing to be written', async () => {
    const { home, screen, join } = await invited();
    rmSync(path(home, 'party.json'));
    mkdirSync(path(home, 'party.json'));
    expect((await join('Ann')).latest.guest.status).toBe('inside');
    expect(screen.notices()).toEqual([expect.stringContaining('The party goes on')]);
  });
});
