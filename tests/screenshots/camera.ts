import type { Page } from '@playwright/test';
import { expect, type App } from '../e2e/support/app';

export const FOLDER = '.cache/screenshots';

const FORMATS = {
  smallest: { width: 1024, height: 640, theme: 'dark' },
  television: { width: 3840, height: 2160, theme: 'dark' },
  phone: { width: 360, height: 740, theme: 'light' },
  laptop: { width: 1440, height: 900, theme: 'light' },
};

export async function snap(page: Page, name: string) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // Boards that measure themselves need a frame to see a new size, and another to draw it.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await page.screenshot({ path: `${FOLDER}/${name}.png`, animations: 'disabled' });
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(spill, `${name} is wider than its screen`).toBeLessThanOrEqual(0);
}

/** Photographs what is on screen in every format, and leaves the window as a laptop's. */
export async function snapEveryFormat(app: App, name: string) {
  for (const [format, { width, height, theme }] of Object.entries(FORMATS)) {
    await app.settings({ theme, tableTalk: false });
    await app.resize(width, height);
    await expect(app.page.locator('html')).toHaveAttribute('data-theme', theme);
    await snap(app.page, `${name}.${format}`);
  }
}
