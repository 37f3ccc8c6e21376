import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inlineThinker } from '@main/bots/thinker';
import { Host } from '@main/host/host';
import { hostCaller } from '@main/service/service';
import { GAME_IDS } from '@shared/games/types';
import { at } from '@shared/lists';

/** Fills a data folder with copies of one finished game of each kind, indexed as they would be after real play. */
export async function storeFinishedGames(home: string, count: number): Promise<void> {
  const host = new Host({ home, thinker: inlineThinker, seed: 1 });
  let finished = (): void => {};
  const screen = host.connect(
    hostCaller(({ event, data }) => event === 'table' && data.outcome && finished()),
  );
  await screen.request('settings.change', { pace: 'instant' });
  const occupants = ['A', 'B', 'C'].map((name) => ({ kind: 'bot', bot: 'random', name }));
  for (const game of GAME_IDS) {
    const created = await screen.request('table.create', { game, occupants });
    if (!created.ok) throw new Error(created.error.message);
    const ending = new Promise<void>((resolve) => (finished = resolve));
    await screen.request('table.watch', { ...(created.value as object), viewer: null });
    await ending;
  }
  const folder = join(home, 'finished');
  const originals = readdirSync(folder);
  for (let copy = originals.length; copy < count; copy++) {
    copyFileSync(join(folder, at(originals, copy % originals.length)), join(folder, `copy-${copy}.jsonl`));
  }
  await screen.request('history.list', { games: GAME_IDS });
  await host.close();
}
