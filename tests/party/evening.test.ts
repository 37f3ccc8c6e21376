import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { partyFile } from '@main/party/record';
import { scoresOf } from '@shared/evening';
import { temporaryHome } from '../support/host';
import { freezeTime, namesOf, partyHost } from './support';

const pointsIn = (evening) =>
  Object.fromEntries(scoresOf(evening).map(({ who, points }) => [who.name, points]));

async function afterAGame(game = 'theory', options: object = { rounds: 1 }) {
  const pass = freezeTime();
  const party = partyHost();
  const { id, phones } = await party.play(game, ['Ann', 'Bo', 'Cy'], { options });
  expect(await phones[0].must('party.evening')).toEqual([]);
  await party.finish(phones, pass);
  return { ...party, id, phones, pass, evening: () => party.screen.must('party.evening') };
}

it('keeps a score across games and seats, sends it to phones, and has it after a restart', async () => {
  const { screen, phones, pass, evening, plan, status, finish, host, home } = await afterAGame();
  const [first] = await phones[1].until('evening', (games) => games.length === 1);
  expect(namesOf(first.winners)).toEqual(screen.latest().outcome.winners.map((seat) => phones[seat].name));
  expect(first.highlights.map(({ kind }) => kind)).toContain('votes');

  await screen.must('party.gather');
  await plan({
    game: 'scorpion',
    options: { size: 3 },
    occupants: (await status()).plan.occupants.toReversed(),
  });
  const { id } = await screen.must('party.start');
  const { guests } = await status();
  for (const phone of phones) await phone.watch(id, guests.find(({ name }) => name === phone.name).seat);
  await finish(phones, pass);
  const both = await evening();
  const [one, two] = both.map((game) => pointsIn([game]));
  expect(pointsIn(both)).toEqual({ Ann: one.Ann + two.Ann, Bo: one.Bo + two.Bo, Cy: one.Cy + two.Cy });

  await host.close();
  const again = partyHost({ home });
  await again.screen.must('party.invite');
  expect(await again.screen.must('party.evening')).toEqual(both);
});

it('counts a vote on the lead that is still open when the party ends, and tells the phones before it goes', async () => {
  const { screen, id, phones, evening } = await afterAGame('scorpion', { size: 3 });
  const chosen = screen.latest().view.headlines[4];
  await phones[0].must('party.pick', { id, kind: 'lead', round: 1, choice: chosen.id });
  expect(JSON.stringify(await evening())).not.toContain('"lead"');
  await screen.must('party.end');
  await phones[2].until('guest', ({ status }) => status === 'ended');
  expect(phones[2].latest.evening[0].highlights[0]).toMatchObject({
    kind: 'lead',
    words: [chosen.text],
    count: 1,
  });
  expect(await evening()).toEqual([]);
});

it('leaves out a game that was over before the party began, and tells a stranger nothing', async () => {
  const { screen, id, evening, dial } = await afterAGame();
  expect((await (await dial()).ask('party.evening')).error.code).toBe('forbidden');
  await screen.must('party.end');
  await screen.must('party.invite', { table: id });
  expect(await evening()).toEqual([]);
});

it('loses a hidden name and a hidden line, also from a game that the party has left', async () => {
  const { screen, id, evening } = await afterAGame();
  const [{ highlights }] = await evening();
  const line = highlights.find(({ kind }) => kind === 'votes').words[1];
  await screen.must('party.gather');
  await screen.must('party.hideName', { name: 'Ann' });
  expect(JSON.stringify(await evening())).not.toContain('"Ann"');

  const renamed = await evening();
  expect((await screen.must('party.hideable')).lines).toContain(line);
  await screen.must('party.hideLine', { line });
  expect(JSON.stringify(await evening())).not.toContain(`"${line}"`);
  expect(JSON.stringify((await screen.watch(id, null)).view.round.lists)).not.toContain(`"${line}"`);
  await screen.must('party.unhide');
  expect(await evening()).toEqual(renamed);
});

it.each([
  ['party-v1.json', {}],
  ['party-v1-evening.json', { Ann: 2, Bo: 3, 'Pun Gent': 1, Cy: 1 }],
])('reads the evening of the frozen %s', (sample, points) => {
  const home = temporaryHome();
  copyFileSync(`tests/fixtures/formats/${sample}`, join(home, 'party.json'));
  expect(pointsIn(partyFile(home, () => {}).read().evening)).toEqual(points);
});
