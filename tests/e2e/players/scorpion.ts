import type { Page } from '@playwright/test';

/** Does what this page's seat is asked, by mouse: tells a story, or lays one card. */
export async function playStep(page: Page) {
  const aloud = page.getByRole('button', { name: 'I told it aloud' });
  const word = page.getByRole('region', { name: 'Your cards' }).locator('button:enabled').first();
  await aloud.or(word).first().waitFor();
  if (await aloud.isVisible()) return aloud.click();

  await word.click();
  const clean = page.locator('.target:not(.breaks)');
  if ((await clean.count()) > 0) return clean.first().click();
  await page.locator('.target').first().click();
  await page.getByRole('button', { name: 'Place it anyway' }).click();
}
