// Input made twice, a moment apart. The page's clock is held meanwhile, so the gap is the same on any machine.
import type { Locator } from '@playwright/test';
import type { App } from './app';

const GAP_MS = 75;
/** Longer than any guard lasts. */
const LULL_MS = 2000;

export const INPUTS = ['click', 'key', 'tap'] as const;
export type Input = (typeof INPUTS)[number];

/** Lets `GAP_MS` pass twice, each time long enough for the host to answer and the page to be redrawn. */
export async function moment(app: App) {
  for (let half = 0; half < 2; half++) {
    await app.page.clock.runFor(GAP_MS);
    for (let trip = 0; trip < 3; trip++) await app.request('table.list');
  }
}

/** Needs `page.clock.install()` first. */
export async function withClockHeld({ page }: App, run: () => Promise<void>) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + LULL_MS * 5);
  await run();
  await page.clock.runFor(LULL_MS);
  await page.clock.resume();
}

/** Aims at the target once, and gives the input to repeat blindly. */
async function aim(target: Locator, input: Input) {
  const page = target.page();
  await target.hover();
  if (input === 'key') {
    await target.focus();
    const key = (await target.evaluate((control) => control.matches('input'))) ? 'Space' : 'Enter';
    return () => page.keyboard.press(key);
  }
  const box = await target.boundingBox();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (input === 'click') return () => page.mouse.click(point.x, point.y);
  return async () => {
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  };
}

export async function press(app: App, target: Locator, input: Input, times = 2) {
  const strike = await aim(target, input);
  await withClockHeld(app, async () => {
    for (let time = 0; time < times; time++) {
      await strike();
      await moment(app);
    }
  });
}
