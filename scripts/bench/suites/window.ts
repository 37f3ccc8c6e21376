import type { Page } from '@playwright/test';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { at, sum } from '@shared/lists';
import { median, percent, percentile } from '../statistics';
import type { Suite } from '../suite';
import {
  EMPTY_APP,
  goHome,
  openTable,
  request,
  SPARE_SEAT,
  withDesktop,
  type OpenWindow,
} from '../window/session';

const INPUTS_PER_GAME = 60;
const IDLE_MS = 10_000;
const GAMES_FOR_MEMORY = 50;

const BOTS: Record<GameId, string[]> = {
  generals: ['general', 'general'],
  scorpion: ['tabloid', 'broadsheet'],
  theory: ['plain', 'punster', 'rambler', 'scholar'],
};

const botsOf = (ids: string[]) => ids.map((bot) => ({ kind: 'bot', bot, name: bot }));

// The browser's own measure, from the input to the frame that shows it. It reports only those of 16 ms or more.
const WATCH_INPUTS = `{
  globalThis.slowInputs = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) slowInputs.set(id, Math.max(duration, slowInputs.get(id) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}`;

/** Opens and closes the log, which repaints part of the table, while bots play every seat. */
async function inputTimes(page: Page, game: GameId): Promise<number[]> {
  await openTable(page, { game, occupants: botsOf(BOTS[game]) });
  await page.waitForTimeout(1000);
  await page.getByRole('button', { name: 'Moves so far' }).hover();
  await page.evaluate('slowInputs.clear()');
  for (let input = 0; input < INPUTS_PER_GAME; input++) {
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(150);
  }
  const slow = await page.evaluate<number[]>('[...slowInputs.values()]');
  await goHome(page);
  return [...slow, ...Array<number>(Math.max(0, INPUTS_PER_GAME - slow.length)).fill(16)];
}

const metrics = ({ electron }: OpenWindow) => electron.evaluate(({ app }) => app.getAppMetrics());
const megabytes = async (window: OpenWindow) =>
  sum((await metrics(window)).map(({ memory }) => memory.workingSetSize)) / 1024;
const cpuSeconds = async (window: OpenWindow) =>
  sum((await metrics(window)).map(({ cpu }) => cpu.cumulativeCPUUsage ?? 0));

async function idleShare(window: OpenWindow, game: GameId): Promise<number> {
  const { page } = window;
  await openTable(page, {
    game,
    occupants: [{ kind: 'person', name: 'Player' }, ...botsOf(BOTS[game].slice(1))],
  });
  await page.locator('[data-due=true]').waitFor();
  await page.waitForTimeout(IDLE_MS);
  const before = await cpuSeconds(window);
  await page.waitForTimeout(IDLE_MS);
  const used = (await cpuSeconds(window)) - before;
  await goHome(page);
  return used / (IDLE_MS / 1000);
}

async function memoryOverGames(window: OpenWindow, games: number): Promise<number[]> {
  const readings: number[] = [];
  for (let played = 0; played < games; played++) {
    const game = at(GAME_IDS, played % GAME_IDS.length);
    await openTable(window.page, { game, occupants: botsOf(BOTS[game]) });
    await window.page.getByTestId('game-over').waitFor({ timeout: 300_000 });
    await goHome(window.page);
    readings.push(await megabytes(window));
  }
  return readings;
}

const suite: Suite = ({ full }) =>
  withDesktop(async (desktop) => {
    const empty = await desktop.open(EMPTY_APP, desktop.newHome());
    await empty.page.waitForTimeout(3000);
    const emptyMegabytes = await megabytes(empty);
    await empty.electron.close();
    const beside = (used: number): string => `${used.toFixed(0)} MB, ${(used / emptyMegabytes).toFixed(2)}×`;

    const window = await desktop.open(SPARE_SEAT, desktop.newHome());
    const { page } = window;
    await page.waitForTimeout(3000);
    console.log(
      `Working set of all processes (target 1.5× an empty window's ${emptyMegabytes.toFixed(0)} MB)`,
    );
    console.log(`  on the home screen: ${beside(await megabytes(window))}`);
    await request(page, 'settings.change', { pace: 'instant' });
    const readings = await memoryOverGames(window, full ? GAMES_FOR_MEMORY : 10);
    for (let first = 0; first < readings.length; first += 10) {
      console.log(
        `  median after games ${first + 1} to ${first + 10}: ${beside(median(readings.slice(first, first + 10)))}`,
      );
    }

    await request(page, 'settings.change', { pace: 'normal' });
    await page.evaluate(WATCH_INPUTS);
    for (const game of GAME_IDS) {
      const times = await inputTimes(page, game);
      const quick = percent(times.filter((ms) => ms <= 50).length / times.length);
      console.log(
        `${game}: ${quick} of inputs paint within 50 ms while bots play (target 95%; 95th percentile ${percentile(times, 0.95)} ms)`,
      );
      console.log(
        `${game}: an idle table uses ${percent(await idleShare(window, game))} of a core (target 1%)`,
      );
    }
    await window.electron.close();
  });

export default suite;
