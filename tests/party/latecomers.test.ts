import { copyFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { MAX_GUESTS } from '@main/party/limits';
import { Party } from '@main/party/party';
import { partyFile } from '@main/party/record';
import { FACE_IDS } from '@shared/faces';
import { range } from '@shared/lists';
import { codeOf } from '../support/host';
import { freezeTime, invited, namesOf, partyHost, type Phone } from './support';

const outlookOf = async (phone: Phone) => (await phone.must('party.me')).outlook;

/** Plays the party's game out, deals the next as the host's screen does, and gives its table. */
async function playAgain(party: ReturnType<typeof partyHost>, phones: Phone[], pass) {
  const { table, guests } = await party.status();
  const seatOf = ({ name }: Phone) => guests.find((guest) => guest.name === name).seat;
  const seated = phones.filter((phone) => seatOf(phone) !== null);
  for (const phone of seated) await phone.watch(table.id, seatOf(phone));
  await party.finish(seated, pass);
  const next = await party.screen.must('table.next', { id: table.id });
  return (await party.screen.must('party.atTable', next)).table;
}

describe('a latecomer', () => {
  it('takes a bot’s seat in a rematch, or else a new one, unless they would rather watch', async () => {
    const pass = freezeTime();
    const party = partyHost();
    const { phones } = await party.play('generals', ['Ann'], { bots: 1 });
    const [bo, cy, di] = [await party.join('Bo'), await party.join('Cy'), await party.join('Di')];
    await di.must('party.sitOut', { watching: true });
    expect(await Promise.all([bo, cy, di].map(outlookOf))).toEqual(['plays', 'plays', 'sittingOut']);
    expect(namesOf((await playAgain(party, phones, pass)).occupants)).toEqual(['Ann', 'Bo', 'Cy']);
    expect((await cy.must('party.me')).standing).toEqual({ kind: 'playing', seat: 2 });
  });

  it('takes turns where seats are short, so that nobody sits out twice before all have once', async () => {
    const pass = freezeTime();
    const party = partyHost();
    const { phones } = await party.play('generals', ['Ann', 'Bo', 'Cy', 'Di']);
    const everyone = [...phones, await party.join('Ed')];
    const satOut = ['Ed'];
    while (satOut.length < 4) {
      const outlooks = await Promise.all(everyone.map(outlookOf));
      const seated = namesOf((await playAgain(party, everyone, pass)).occupants);
      satOut.push(everyone.find(({ name }) => !seated.includes(name)).name);
      expect(outlooks).toEqual(everyone.map(({ name }) => (seated.includes(name) ? 'plays' : 'makesWay')));
    }
    expect(satOut).toEqual(['Ed', 'Di', 'Cy', 'Bo']);
  });

  it('goes first in the lobby too, but puts nobody out while their phone is away', async () => {
    const pass = freezeTime();
    const party = partyHost();
    const { phones } = await party.play('generals', ['Ann', 'Bo', 'Cy', 'Di']);
    const ed = await party.join('Ed');
    await party.drop(ed);
    await party.finish(phones, pass);
    await party.screen.must('party.gather');
    expect(namesOf((await party.status()).next.occupants)).not.toContain('Ed');
    await party.rejoin(ed);
    expect(namesOf((await party.status()).next.occupants)).toEqual(['Ann', 'Bo', 'Cy', 'Ed']);
  });

  it('waits for the end of a best-of match', async () => {
    const pass = freezeTime();
    const party = await invited();
    const phones = [await party.join('Ann'), await party.join('Bo')];
    await party.plan({ game: 'generals', series: { kind: 'bestOf', games: 3 } });
    await party.screen.must('party.start');
    expect(await outlookOf(await party.join('Cy'))).toBe('afterMatch');
    const sizes = [];
    while (sizes.at(-1) !== 3) sizes.push((await playAgain(party, phones, pass)).occupants.length);
    expect([
      [2, 3],
      [2, 2, 3],
    ]).toContainEqual(sizes);
  });

  it('joins a running queue, ahead of the loser of the game that they came to', async () => {
    const pass = freezeTime();
    const party = await invited();
    await party.plan({ game: 'generals', series: { kind: 'winnerStays', queue: [] } });
    const phones = [await party.join('Ann'), await party.join('Bo'), await party.join('Cy')];
    await party.screen.must('party.start');
    const di = await party.join('Di');
    expect((await di.must('party.me')).standing).toEqual({ kind: 'queued', place: 2 });
    await phones[2].must('party.sitOut', { watching: true });
    expect((await di.must('party.me')).standing).toEqual({ kind: 'queued', place: 1 });
    await phones[2].must('party.sitOut', { watching: false });

    const { occupants, queue } = await playAgain(party, phones, pass);
    expect(namesOf(occupants)).toContain('Cy');
    expect(namesOf(queue)).toEqual(['Di', expect.stringMatching(/Ann|Bo/)]);
  });
});

describe('faces', () => {
  it('can be changed, and go with a guest to the table', async () => {
    const { join, screen, status } = await invited();
    const ann = await join('Ann');
    await ann.must('party.face', { face: 'owl' });
    expect(codeOf(await ann.ask('party.face', { face: 'dragon' }))).toBe('malformed');
    await screen.must('party.plan', { ...(await status()).plan, game: 'scorpion' });
    await screen.must('party.start');
    expect((await status()).table.occupants).toEqual([{ kind: 'guest', name: 'Ann', face: 'owl' }]);
  });

  it('are given to the guests of a party that was saved without them', () => {
    const { home, host } = partyHost();
    copyFileSync('tests/fixtures/formats/party-v1.json', joinPath(home, 'party.json'));
    const notify = vi.fn();
    const { guests } = new Party(partyFile(home, notify).read(), host.tables, () => true, notify).record;
    expect(notify).not.toHaveBeenCalled();
    expect(guests.length).toBeGreaterThan(0);
    expect(new Set(guests.flatMap(({ face }) => face ?? [])).size).toBe(guests.length);
  });
});

it('a whole party can scan the code at once from one address: 12 play, 48 watch, and the faces go round evenly', async () => {
  const { dial, code, screen, status } = await invited();
  const phones = await Promise.all(range(MAX_GUESTS).map(() => dial()));
  await Promise.all(phones.map((phone, index) => phone.must('party.join', { code, name: `Phone ${index}` })));
  await screen.must('party.start');
  const { guests } = await status();
  expect([true, false].map((plays) => guests.filter(({ seat }) => (seat !== null) === plays).length)).toEqual(
    [12, 48],
  );
  const faces = guests.map(({ face }) => face);
  expect(new Set(faces.slice(0, FACE_IDS.length)).size).toBe(FACE_IDS.length);
  expect(new Set(faces.slice(FACE_IDS.length)).size).toBe(MAX_GUESTS - FACE_IDS.length);
});
