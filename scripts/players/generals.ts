import { expect, type Page } from '@playwright/test';
import { click, type Pace } from './pace';

/** Only the player's own input ends one of these, so it is safe to act on having seen it. */
export const OPEN_STAGES = ['take', 'give', 'send', 'discard', 'confirm'];

/** What the table is asking of this page's seat: `draft`, a stage of a turn, `waiting` or `over`. */
export async function stageOf(page: Page): Promise<string> {
  // A move can be due before the game's own code has loaded.
  await page.locator('.generals').first().waitFor({ state: 'attached' });
  return page.evaluate(() => {
    if (document.querySelector('.generals .draft button:enabled')) return 'draft';
    if (document.querySelector('.generals[data-phase=over]')) return 'over';
    return document.querySelector<HTMLElement>('.generals [data-stage]')?.dataset.stage ?? 'waiting';
  });
}

/** Takes the highest card of Boot Camp, or gives the lowest. */
async function pickFromBootCamp(page: Page, stage: string, pace?: Pace): Promise<void> {
  const buttons = page.getByRole('button', { name: stage === 'take' ? /^Take the/ : /^Give the/ });
  const labels = await buttons.evaluateAll((all) => all.map((button) => button.ariaLabel ?? ''));
  const values = labels.map((label) => Number(/\d+/.exec(label)?.[0] ?? (label.includes('ace of') ? 1 : 11)));
  const wanted = stage === 'take' ? Math.max(...values) : Math.min(...values);
  await click(buttons.nth(values.indexOf(wanted)), pace);
}

/** Makes the seat's whole move by clicking, at any size of screen. Gives false if it is asked nothing. */
export async function playStep(page: Page, pace?: Pace): Promise<boolean> {
  let stage = await stageOf(page);
  if (stage === 'draft') {
    const keep = page.getByRole('button', { name: /^Keep the/, disabled: false }).first();
    const name = (await keep.getAttribute('aria-label')) ?? '';
    await click(keep, pace);
    await expect(page.getByRole('button', { name })).toBeHidden();
    return true;
  }
  if (!OPEN_STAGES.includes(stage)) return false;

  const turnShown = () =>
    page.evaluate(() => document.querySelector<HTMLElement>('.generals')?.dataset.turns);
  const turn = await turnShown();
  while (OPEN_STAGES.includes(stage) && (await turnShown()) === turn) {
    if (stage === 'take' || stage === 'give') await pickFromBootCamp(page, stage, pace);
    else if (stage === 'confirm') await click(page.getByRole('button', { name: 'Play it anyway' }), pace);
    else await click(page.locator('.generals [data-choice]').first(), pace);
    stage = await stageOf(page);
  }
  await expect.poll(turnShown).not.toBe(turn);
  return true;
}
