import type { Locator } from '@playwright/test';

/**
 * How long a player rests on a control before clicking it and after, or a way of its own to press one.
 * Without either, it plays as fast as it can.
 */
export type Pace = { beforeMs: number; afterMs: number } | ((target: Locator) => Promise<void>);

export async function click(target: Locator, pace?: Pace): Promise<void> {
  if (!pace) return target.click();
  if (typeof pace === 'function') return pace(target);
  await target.hover();
  await target.page().waitForTimeout(pace.beforeMs);
  await target.click();
  await target.page().waitForTimeout(pace.afterMs);
}
