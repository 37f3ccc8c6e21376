import type { Page } from '@playwright/test';
import { click, type Pace } from './pace';

/** Does what this page's seat is asked, by mouse: tells a story, or lays one card. */
export async function playStep(page: Page, pace?: Pace): Promise<void> {
  const aloud = page.getByRole('button', { name: 'I told it aloud' });
  const word = page.getByRole('region', { name: 'Your cards' }).locator('button:enabled').first();
  await aloud.or(word).first().waitFor();
  if (await aloud.isVisible()) return click(aloud, pace);

  await click(word, pace);
  const clean = page.locator('.target:not(.breaks)');
  if ((await clean.count()) > 0) return click(clean.first(), pace);
  await click(page.locator('.target').first(), pace);
  await click(page.getByRole('button', { name: 'Place it anyway' }), pace);
}
