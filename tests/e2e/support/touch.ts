import type { Locator } from '@playwright/test';
import { settled } from './app';

const REST_MS = 120;

async function centreOf(target: Locator) {
  await (await target.elementHandle()).waitForElementState('stable');
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events, which the browser may take for scrolling as it would a finger's. */
async function touch(from: Locator, to?: Locator) {
  await settled(from.page());
  await from.scrollIntoViewIfNeeded();
  const session = await from.page().context().newCDPSession(from.page());
  const start = await centreOf(from);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  if (to) {
    const end = await centreOf(to);
    for (const part of [0.2, 0.6, 1]) {
      const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    // A finger that lifts while moving is a fling, and the browser spends the next tap on stopping it.
    await from.page().waitForTimeout(REST_MS);
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export const tap = (target: Locator) => touch(target);
export const dragByFinger = (from: Locator, to: Locator) => touch(from, to);
