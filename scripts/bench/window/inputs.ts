import type { Locator, Page } from '@playwright/test';
import type { GameId } from '@shared/games/types';
import { players } from '../../players';
import type { Pace } from '../../players/pace';
import { goHome, openTable, request } from './session';
import { botsAlone, personAndBots } from './tables';

const SHORTEST_REPORTED_MS = 16;

// The browser's own measure, from the input to the frame that shows it.
const WATCH_INPUTS = `{
  globalThis.inputs = { count: 0, slow: new Map() };
  globalThis.inputWatcher ??= new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) inputs.slow.set(id, Math.max(duration, inputs.slow.get(id) ?? 0));
    }
  });
  inputWatcher.observe({ type: 'event', durationThreshold: ${SHORTEST_REPORTED_MS} });
  onpointerup = () => void inputs.count++;
}`;

// From a click to the end of the first frame that has the table's next step, which only the host can give.
const WATCH_ANSWERS = `{
  globalThis.answers = { clickedAt: null, times: [] };
  globalThis.answerWatcher ??= new MutationObserver(() => {
    const { clickedAt } = answers;
    if (clickedAt === null) return;
    answers.clickedAt = null;
    requestAnimationFrame(() => setTimeout(() => answers.times.push(performance.now() - clickedAt)));
  });
  answerWatcher.observe(document.body, { subtree: true, attributeFilter: ['data-step'] });
  document.onpointerup = ({ timeStamp }) => {
    answers.clickedAt = document.querySelector('[data-due=true]') ? timeStamp : null;
  };
}`;

/** Repeats `use` until there have been `wanted` clicks, and gives the time that each took to paint. */
async function timeInputs(page: Page, wanted: number, use: () => Promise<void>): Promise<number[]> {
  await page.evaluate(WATCH_INPUTS);
  const count = () => page.evaluate<number>('inputs.count');
  while ((await count()) < wanted) await use();
  await page.waitForTimeout(500);
  const slow = await page.evaluate<number[]>('[...inputs.slow.values()]');
  await goHome(page);
  return [...slow, ...Array<number>(Math.max(0, (await count()) - slow.length)).fill(SHORTEST_REPORTED_MS)];
}

async function keepTableOpen(page: Page, setup: object): Promise<void> {
  if (await page.getByTestId('game-over').isVisible()) await goHome(page);
  if (await page.getByTestId('table').isVisible()) return;
  await openTable(page, setup);
  await page.waitForTimeout(1000);
}

/** Opens and closes the log while bots think and move in every seat. */
export async function timeWatching(page: Page, game: GameId, wanted: number): Promise<number[]> {
  await request(page, 'settings.change', { pace: 'normal' });
  return timeInputs(page, wanted, async () => {
    await keepTableOpen(page, botsAlone(game));
    await page.getByTestId('table').locator('[aria-label="Moves so far"][aria-pressed]').click();
    await page.waitForTimeout(150);
  });
}

/** Playwright's search for the next button runs in the page, and would hold up the paint that is being timed. */
const QUICK_PERSON: Pace = { beforeMs: 150, afterMs: 400 };

const SKIP_EVERY_MS = 500;

/** Asks for what the Skip button does, since a click on it would count as a move. */
async function skipBots(page: Page, until: Locator): Promise<void> {
  while (!(await until.isVisible())) {
    await request(page, 'table.skip', { id: page.url().split('/').at(-1) });
    await page.waitForTimeout(SKIP_EVERY_MS);
  }
}

/** Plays one seat against bots, at about the speed of a quick person. One who `skips` does not sit through their turns. */
export async function timePlaying(
  page: Page,
  game: GameId,
  wanted: number,
  { skips = false } = {},
): Promise<{ clicks: number[]; answers: number[] }> {
  await request(page, 'settings.change', { pace: 'fast' });
  await page.evaluate(WATCH_ANSWERS);
  const clicks = await timeInputs(page, wanted, async () => {
    await keepTableOpen(page, personAndBots(game));
    const due = page.locator('[data-due=true]');
    const dueOrOver = due.or(page.getByTestId('game-over')).first();
    if (skips) await skipBots(page, dueOrOver);
    await dueOrOver.waitFor({ timeout: 300_000 });
    await page.waitForTimeout(300);
    if (await due.isVisible()) await players[game](page, QUICK_PERSON);
    await page.waitForTimeout(100);
  });
  return { clicks, answers: await page.evaluate<number[]>('answers.times') };
}
