import { on } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { builtInDeck } from '@main/decks/built-in';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { ScorpionTypes } from '@shared/games/scorpion/contract';
import { at, range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { accept, type Result } from '@shared/result';
import type { SocketClient } from '../../../tests/support/socket-client';
import { median } from '../statistics';
import { openTable, people, type WorstCase } from './case';

type Snapshot = TableSnapshot<ScorpionTypes>;
/** Keeps a spectator within the requests a second that a guest is allowed. */
const ASKING_GAP_MS = 30;

/** For parameters that `JSON.stringify` itself could not write. */
async function askRaw(host: SocketClient, name: string, params: string): Promise<Result<unknown>> {
  host.socket.send(`{"id":0,"name":"${name}","params":${params}}`);
  for await (const [data] of on(host.socket, 'message')) {
    const reply = JSON.parse(String(data)) as { id?: number; result: Result<unknown> };
    if (reply.id === 0) return reply.result;
  }
  throw new Error('The host gave no reply.');
}

/** Asks the largest question allowed, never the same twice, for as long as the game lasts. */
async function pester(client: SocketClient, id: string, seed: number, over: AbortSignal): Promise<void> {
  const [random, cards] = [createRandom(seed), builtInDeck('headline')];
  while (!over.aborted) {
    const headlines = range(64).map(() => range(6).map(() => random.pick(cards).text));
    await client.must('table.advise', { id, viewer: null, question: { topic: 'rate', headlines } });
    await pause(ASKING_GAP_MS);
  }
}

/** How long each of the bot's turns took, from the person's last card until the person is due again. */
async function botTurns(host: SocketClient, id: string): Promise<number[]> {
  const times: number[] = [];
  let now: Snapshot = await host.watch(id, 0);
  while (!now.outcome) {
    const { step, view } = now;
    const card = at(
      view.hand.filter(({ places }) => places.length > 0),
      0,
    );
    const { row, column } = at(card.places, 0);
    const began = performance.now();
    await host.act({ type: 'place', card: card.id, answer: 0, place: { row, column } });
    now = await host.until(
      'table',
      (next: Snapshot) => next.step > step && (next.prompt?.due || next.outcome),
    );
    if (now.step > step + 1) times.push(performance.now() - began);
  }
  return times;
}

export const partyCases: WorstCase[] = [
  {
    title: 'A party’s plan of nested arrays, levels',
    sizes: [1000, 10_000, 100_000],
    async run(size, { host, invitation }, measure) {
      const plan = JSON.stringify({ ...invitation.plan, options: { deep: 'here' } });
      const params = plan.replace('"here"', '['.repeat(size) + ']'.repeat(size));
      await measure('send', () => askRaw(host, 'party.plan', params));
    },
  },
  {
    title: 'Spectators asking for 64 ratings without pause, spectators',
    sizes: [0, 3, 30],
    async run(size, party, measure) {
      const { host } = party;
      const occupants = [...people(1), { kind: 'bot', bot: 'default', name: 'Bot' }];
      const setup = { game: 'scorpion', occupants, options: { size: 6 } };
      // A first game loads the bot's word data.
      await botTurns(host, await openTable(host, setup));
      await party.join(size);
      const id = await openTable(host, setup);
      await host.must('party.invite', { table: id });

      const over = new AbortController();
      const asking = party.phones.map(({ client }, seed) => pester(client, id, seed, over.signal));
      await measure(
        'play a game',
        async () => accept(await botTurns(host, id)),
        (times) => `bot’s turn ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
      );
      over.abort();
      await Promise.all(asking);
    },
  },
];
