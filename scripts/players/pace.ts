import type { Locator } from '@playwright/test';

/** How long a player rests on a control before clicking it, and after. Without one, it plays as fast as it can. */
export interface Pace {
  beforeMs: number;
  afterMs: number;
}

export async function click(target: Locator, pace?: Pace): Promise<void> {
  if (!pace) return target.click();
  await target.hover();
  await target.page().waitForTimeout(pace.beforeMs);
  await target.click();
  await target.page().waitForTimeout(pace.afterMs);
}
