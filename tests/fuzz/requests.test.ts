import fc from 'fast-check';
import { expect, it } from 'vitest';
import { games } from '@main/games/registry';
import { paramSchemas } from '@shared/contract';
import { GAME_IDS } from '@shared/games/types';
import { range } from '@shared/lists';
import { partyHost } from '../party/support';
import { startHost } from '../support/host';
import { person } from '../support/occupants';
import { awkwardText, expectClean, loggedErrors, mutations, runs, shapedLike } from './support';

const REQUESTS_A_RUN = 60;
const ofAnyGame = (schema: 'action' | 'draft' | 'question' | 'options') =>
  fc.oneof(...Object.values(games).map(({ schemas }) => shapedLike(schemas[schema], NAMES)));

const NAMES = {
  name: fc.oneof(fc.constantFrom('Ann', 'Bob', 'Guest'), awkwardText(2)),
  bot: fc.constantFrom('random', 'random', 'nobody'),
  card: fc.constantFrom('h0', 't0', 'h1', 'AS', 'constructor'),
};
const FIELDS = {
  ...NAMES,
  action: ofAnyGame('action'),
  draft: ofAnyGame('draft'),
  question: ofAnyGame('question'),
  options: fc.oneof(fc.constant({}), ofAnyGame('options')),
};

/** Play stays a third of all requests, however many kinds are added. */
const PLAY_WEIGHT = Math.ceil(Object.keys(paramSchemas).length / 6);

const anyRequest = fc.oneof(
  ...Object.entries(paramSchemas).map(([name, schema]) => ({
    weight: /^table\.(act|draft|advise)$/.test(name) ? PLAY_WEIGHT : 1,
    arbitrary: fc.record({
      name: fc.constant(name),
      params: shapedLike(schema, FIELDS),
      target: fc.nat(20),
      byGuest: fc.nat(5).map((roll) => roll === 0),
      mutate: fc.option(mutations, { freq: 2 }),
    }),
  })),
);

/** A party with a guest, a deck, and a table of each game a few moves in. */
async function busyHost(moves: number) {
  const party = partyHost();
  const { screen } = party;
  const tables: string[] = [];
  for (const game of GAME_IDS) {
    const seats = range(games[game].seats.min);
    const id = await screen.sit({ game, occupants: seats.map((seat) => person(`Seat ${seat}`)) });
    for (const move of range(moves)) {
      const snapshot = await screen.watch(id, seats[move % seats.length]);
      if (snapshot.prompt?.due) await screen.move();
    }
    tables.push(id);
  }
  const deck = await screen.must('decks.create', { name: 'Ours' });
  await screen.must('party.invite');
  return { ...party, tables, deck: deck.id, guest: await party.join('Guest') };
}

it('answers or refuses any run of requests, and stores nothing that it cannot open again', async () => {
  const logged = loggedErrors();
  const granted = new Set<string>();
  const requests = fc.array(anyRequest, { maxLength: REQUESTS_A_RUN, size: 'max' });
  const property = fc.asyncProperty(fc.nat(40), requests, async (moves, run) => {
    const { host, home, screen, guest, tables, deck } = await busyHost(moves);
    for (const { name, params: shaped, target, byGuest, mutate } of run) {
      let params = JSON.parse(JSON.stringify(shaped));
      if ('id' in params) params.id = name.startsWith('decks.') ? deck : tables[target % tables.length];
      if ('promptId' in params) {
        params.seat %= 3;
        const seen: ReturnType<typeof JSON.parse> = await screen.ask('table.watch', {
          id: params.id,
          viewer: params.seat,
        });
        const snapshot = seen.value;
        params.promptId = snapshot?.prompt?.id ?? 0;
        // Chance alone would hardly ever make a legal move.
        if (name === 'table.act' && snapshot?.prompt?.due && !snapshot.outcome && target % 2 === 0)
          params.action = await screen.anyAction(snapshot);
      }
      if (name === 'table.draft' && target % 3 === 0) {
        const id = tables[GAME_IDS.indexOf('theory')];
        const seen: ReturnType<typeof JSON.parse> = await screen.ask('table.watch', {
          id,
          viewer: params.seat,
        });
        params = { ...params, id, promptId: seen.value?.prompt?.id ?? 0, draft: { text: 'Milk' } };
      }
      if (name === 'table.advise' && target % 3 === 0)
        params = {
          id: tables[GAME_IDS.indexOf('theory')],
          viewer: null,
          question: { topic: 'reactions', seat: 0 },
        };
      if (mutate) params = JSON.parse(JSON.stringify(mutate(params)));
      // Nothing may be dialled but the stand-in that the test run started.
      delete params.ollamaHost;

      const isOnline = byGuest && guest.socket.readyState === guest.socket.OPEN;
      const result = await (isOnline ? guest : screen).ask(name, params);
      if (result.error?.code !== 'offline') expectClean(result, [name, params]);
      if (result.ok) granted.add(name);
      if (name.startsWith('table.') && result.value?.id) tables.push(result.value.id);
    }
    await host.close();

    const again = startHost({ home });
    for (const { id } of await again.screen.must('table.list'))
      await again.screen.must('table.watch', { id, viewer: null });
    for (const name of ['decks.list', 'settings.get', 'party.invite']) await again.screen.must(name);
    await again.host.close();
    expect([again.screen.notices(), logged()]).toEqual([[], []]);
  });
  // The failure names its request, and shrinking a run would take minutes.
  await fc.assert(property, { ...runs(40), endOnFailure: true });
  // Were everything refused at the door, this would prove nothing.
  expect(granted.size).toBeGreaterThan(Object.keys(paramSchemas).length / 2);
  expect([...granted]).toEqual(expect.arrayContaining(['table.act', 'table.draft', 'table.advise']));
});
