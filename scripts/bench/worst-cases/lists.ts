import { loadBots } from '@main/bots/registry';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Task, TheoryTypes } from '@shared/games/theory/contract';
import { at, range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { accept } from '@shared/result';
import type { SocketClient } from '../../../tests/support/socket-client';
import { accents, openTable, people, type WorstCase } from './case';

type Snapshot = TableSnapshot<TheoryTypes>;
const WATCHES = 10;

function taskOf({ view }: Snapshot): Task {
  if (!view.screen?.task) throw new Error('The seat has no list to write.');
  return view.screen.task;
}

async function writing(host: SocketClient): Promise<Snapshot> {
  const id = await openTable(host, { game: 'theory', occupants: people(3), options: { firstArchitect: 0 } });
  await host.act({ type: 'arrange', sides: [0, 0] });
  return host.watch(id, 0);
}

const draftOf = (title: string, unit: string): WorstCase => ({
  title,
  sizes: [1600, 16_000, 160_000],
  async run(size, { host }, measure) {
    const { id, prompt } = await writing(host);
    const draft = { text: unit.repeat(size / unit.length) };
    await measure(`save, watch ${WATCHES} times`, async () => {
      const saved = await host.ask('table.draft', { id, seat: 0, promptId: prompt?.id, draft });
      await Promise.all(range(WATCHES).map(() => host.must('table.watch', { id, viewer: 0 })));
      return saved;
    });
  },
});

async function playLongLists(host: SocketClient, entries: number): Promise<string> {
  const id = await openTable(host, { game: 'theory', occupants: people(6) });
  const [bots, random] = [await loadBots('theory'), createRandom(1)];
  let now: Snapshot = await host.watch(id, null);
  while (!now.outcome) {
    const seat = now.seats.findIndex(({ prompt }) => prompt?.due);
    if (now.viewer !== seat) now = await host.watch(id, seat);
    let action: unknown = { type: 'read' };
    if (now.prompt?.kind === 'write') {
      const { keywords, accomplices, culprits } = taskOf(now);
      const free = range(entries - 4).map((place) => `Entry number ${place}`);
      action = { type: 'write', text: [keywords[0], ...accomplices, ...free, culprits[0]].join('\n') };
    } else if (now.prompt?.kind !== 'read')
      action = await bots.decide('random', { view: now.view, draft: null, random, budget: {} });
    await host.must('table.act', { id, seat, promptId: now.prompt?.id, action });
    const { step } = now;
    now = await host.until('table', (next: Snapshot) => next.step > step);
    host.frames.length = 0;
  }
  await host.must('table.leave');
  return id;
}

export const listCases: WorstCase[] = [
  draftOf('A draft of U+0F73, characters', '\u0f73'),
  draftOf('A draft of “a>”, characters', 'a>'),
  {
    title: 'An accomplice under a pile of accents, marks',
    sizes: [1580, 15_800, 158_000],
    async run(size, { host }, measure) {
      const { keywords, accomplices, culprits } = taskOf(await writing(host));
      const entries = [keywords[0], at(accomplices, 0) + accents(size), accomplices[1], culprits[0]];
      await measure('hand in', () => host.act({ type: 'write', text: entries.join('\n') }));
    },
  },
  {
    title: 'Six rounds of six lists, read pair by pair, entries in each',
    sizes: [20, 200],
    async run(size, { host }, measure) {
      const id = await playLongLists(host, size);
      const replay = (page: object) => host.ask('table.replay', { id, viewer: null, ...page });
      const { step } = await host.watch(id, null);
      await measure('replay in one reply', () => replay({}));
      await measure(
        'replay page by page',
        async () => {
          let from = 0;
          while (from <= step) {
            const page = await replay({ from, count: 1000 });
            if (!page.ok) return page;
            from += page.value.length;
            host.frames.length = 0;
          }
          return accept(from);
        },
        (steps) => `${steps} steps`,
      );
    },
  },
];
