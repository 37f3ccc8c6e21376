import type { Page } from '@playwright/test';

/** Does what this page's seat is asked: tells a story, or lays one card. */
export async function playStep(page: Page) {
  const aloud = page.getByRole('button', { name: 'I told it aloud' });
  const word = page.getByRole('region', { name: 'Your cards' }).locator('button:enabled').first();
  await aloud.or(word).first().waitFor();
  if (await aloud.isVisible()) return aloud.click();

  await word.click();
  await page
    .locator('.target:not(.breaks)')
    .or(page.locator('.board:not(:has(.target:not(.breaks))) .target'))
    .first()
    .click();
  // A tap, or a place that breaks the checkerboard, shows the proof first.
  if (await page.locator('.target.pinned').isVisible())
    await page.getByRole('button', { name: /^Place it/ }).click();
}
