import type { TableSnapshot } from '@shared/contract/snapshot';
import type { ScorpionTypes } from '@shared/games/scorpion/contract';
import { at, range } from '@shared/lists';
import type { SocketClient } from '../../../tests/support/socket-client';
import { accents, type WorstCase } from './case';

/** A finished game of Crazy the Scorpion as a file, and the id of one of its headlines. */
async function exportedGame(host: SocketClient): Promise<{ lines: string[]; headline: string }> {
  const occupants = [{ kind: 'bot', bot: 'random', name: 'Bot' }];
  const { id } = await host.must('table.create', { game: 'scorpion', occupants });
  await host.watch(id, null);
  const { view }: TableSnapshot<ScorpionTypes> = await host.until('table', ({ outcome }) => outcome);
  const text: string = await host.must('history.export', { id });
  await host.must('table.delete', { id });
  return { lines: text.trim().split('\n'), headline: at(view.headlines, 0).id };
}

const importing = (host: SocketClient, lines: string[]) => {
  const text = lines.join('\n');
  return () => host.ask('history.import', { name: 'game.spareseat', text });
};

export const gameFileCases: WorstCase[] = [
  {
    title: 'A game file that retells one story, times',
    sizes: [3200, 32_000, 320_000],
    async run(size, { host }, measure) {
      const { lines, headline } = await exportedGame(host);
      const tellings = range(size).map((count) =>
        JSON.stringify({
          type: 'move',
          seat: 0,
          action: { type: 'tell', headline, story: `Take ${count}` },
          dealt: [],
        }),
      );
      const imported = await measure<{ id: string }>('import', importing(host, [...lines, ...tellings]));
      if (!imported.ok) return;
      const table = { id: imported.value.id, viewer: null };
      await measure('open', () => host.ask('table.watch', table));
      await measure('replay the last page', () =>
        host.ask('table.replay', { ...table, from: size, count: 100 }),
      );
      await measure('export', () => host.ask('history.export', table));
    },
  },
  {
    title: 'A game file with one huge card, marks',
    sizes: [30_000, 300_000],
    async run(size, { host }, measure) {
      const { lines } = await exportedGame(host);
      const header = at(lines, 0).replace('"text":"', `"text":"a${accents(size)}`);
      await measure('import', importing(host, lines.with(0, header)));
    },
  },
];
