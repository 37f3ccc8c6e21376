import type { TableSnapshot } from '@shared/contract/snapshot';
import { at } from '@shared/lists';
import type { Suite } from '../suite';
import { goHome, openTable, request, SPARE_SEAT, withDesktop } from '../window/session';

const GAMES = 7;

/** From opening a game in History to its last verdict, in the real window. */
const suite: Suite = ({ games = GAMES, seed }) =>
  withDesktop(async (desktop) => {
    const { electron, page } = await desktop.open(SPARE_SEAT, desktop.newHome());
    await request(page, 'settings.change', { pace: 'instant' });
    const occupants = ['sergeant', 'captain'].map((bot) => ({ kind: 'bot', bot, name: bot }));
    const runs: { turns: number; seconds: number }[] = [];
    for (let game = 0; game < games; game++) {
      const id = await openTable(page, { game: 'generals', occupants, seed: seed + game });
      await page.getByTestId('game-over').waitFor();
      const { outcome } = await request<TableSnapshot>(page, 'table.watch', { id, viewer: null });
      await goHome(page);
      const started = performance.now();
      await page.evaluate(`location.hash = '/review/${id}'`);
      await page.locator('[data-studied=true]').waitFor({ timeout: 0 });
      runs.push({ turns: outcome?.turns ?? 0, seconds: (performance.now() - started) / 1000 });
    }
    await electron.close();
    runs.sort((one, other) => one.seconds - other.seconds);
    const told = ({ turns, seconds }: (typeof runs)[number]) => `${seconds.toFixed(1)} s (${turns} turns)`;
    console.log(
      `Review of a game of Generals (target 10 s), ${games} games: median ${told(at(runs, games >> 1))}, slowest ${told(at(runs, games - 1))}`,
    );
  });

export default suite;
