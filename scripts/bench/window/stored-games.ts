import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inlineThinker } from '@main/bots/thinker';
import { Host } from '@main/host/host';
import { hostCaller } from '@main/service/service';
import type { TableHeader } from '@main/storage/table-format';
import { GAME_IDS } from '@shared/games/types';
import { at } from '@shared/lists';

/** Fills a data folder with copies of one finished game of each kind, all the first profile's, indexed as they would be after real play. */
export async function storeFinishedGames(home: string, count: number): Promise<void> {
  const host = new Host({ home, thinker: inlineThinker, seed: 1 });
  let finished = (): void => {};
  const screen = host.connect(
    hostCaller(({ event, data }) => event === 'table' && data.outcome && finished()),
  );
  await screen.request('settings.change', { pace: 'instant' });
  for (const game of GAME_IDS) {
    const bots = game === 'generals' ? ['random', 'recruit'] : ['random', 'random', 'random'];
    const occupants = bots.map((bot, seat) => ({ kind: 'bot', bot, name: `Bot ${seat}` }));
    const created = await screen.request('table.create', { game, occupants });
    if (!created.ok) throw new Error(created.error.message);
    const ending = new Promise<void>((resolve) => (finished = resolve));
    await screen.request('table.watch', { ...(created.value as object), viewer: null });
    await ending;
  }
  const folder = join(home, 'finished');
  const originals = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8').split('\n'));
  const player = { kind: 'person', name: 'Ann', profile: host.profiles.currentId };
  for (let copy = originals.length; copy < count; copy++) {
    const [opening, ...events] = at(originals, copy % originals.length);
    const { game, occupants, startedAt, ...rest } = JSON.parse(opening ?? '') as TableHeader;
    const id = `${game}-copy-${copy}`;
    const header = {
      ...rest,
      id,
      game,
      occupants: [player, ...occupants.slice(1)],
      startedAt: startedAt - copy,
    };
    writeFileSync(join(folder, `${id}.jsonl`), [JSON.stringify(header), ...events].join('\n'));
  }
  await screen.request('history.list', { games: GAME_IDS });
  await host.close();
}
