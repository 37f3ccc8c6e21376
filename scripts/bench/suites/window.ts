import { GAME_IDS, type GameId } from '@shared/games/types';
import { at, sum } from '@shared/lists';
import { median, percent } from '../statistics';
import type { Suite } from '../suite';
import { quickShare, reportPlaying } from '../window/report';
import { timePlaying, timeWatching } from '../window/inputs';
import { botsAlone, personAndBots } from '../window/tables';
import {
  EMPTY_APP,
  goHome,
  openTable,
  request,
  SPARE_SEAT,
  withDesktop,
  type OpenWindow,
} from '../window/session';

/** Crazy Theory asks for few clicks between its readings. */
const CLICKS: Record<GameId, number> = { generals: 60, scorpion: 60, theory: 15 };
const IDLE_MS = 10_000;
const GAMES_FOR_MEMORY = 50;

const metrics = ({ electron }: OpenWindow) => electron.evaluate(({ app }) => app.getAppMetrics());
const megabytes = async (window: OpenWindow) =>
  sum((await metrics(window)).map(({ memory }) => memory.workingSetSize)) / 1024;
const cpuSeconds = async (window: OpenWindow) =>
  sum((await metrics(window)).map(({ cpu }) => cpu.cumulativeCPUUsage ?? 0));

async function idleShare(window: OpenWindow, game: GameId): Promise<number> {
  const { page } = window;
  await request(page, 'settings.change', { pace: 'normal' });
  await openTable(page, personAndBots(game));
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
    await openTable(window.page, botsAlone(game));
    await window.page.getByTestId('game-over').waitFor({ timeout: 300_000 });
    readings.push(await megabytes(window));
    await goHome(window.page);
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
        `  median at the end of games ${first + 1} to ${first + 10}: ${beside(median(readings.slice(first, first + 10)))}`,
      );
    }

    console.log('Clicks that paint within 50 ms (target 95%), and an idle table (target 1% of a core)');
    for (const game of GAME_IDS) {
      console.log(`  ${game}, watching bots: ${quickShare(await timeWatching(page, game, full ? 200 : 40))}`);
      reportPlaying(game, await timePlaying(page, game, full ? CLICKS[game] : 6));
      console.log(`  ${game}, idle: ${percent(await idleShare(window, game))}`);
    }
    await window.electron.close();
  });

export default suite;
