import type { Page } from '@playwright/test';
import { GAME_IDS } from '@shared/games/types';
import { players } from '../../scripts/players';
import { expect, expectAccessible, nextDuty, playOnce, test } from './support/app';

/** What must be on the screen, beside the tip and the instruction, to make a move. */
const CONTROLS = {
  generals: '.generals button:enabled:not([inert] *)',
  scorpion: '.hand button, .target',
  theory: '.theory .ledge button',
};
/** The learner's moves up to the last tip. */
const MOVES = { generals: 5, scorpion: 6, theory: 5 };

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function learn(page: Page, game: string, atEachMove = async () => {}) {
  await page.locator(`[data-game=${game}]`).getByRole('button', { name: 'Learn' }).click();
  for (let move = 0; move <= MOVES[game]; move++) {
    await nextDuty(page);
    await atEachMove();
    if (move < MOVES[game]) await playOnce(page, players[game]);
  }
  await expect(page.getByTestId('tutorial-tip')).toContainText('You know the game');
}

for (const game of GAME_IDS) {
  test(`the ${game} tutorial fits a phone, and ends in a choice to leave or play on`, async ({ app }) => {
    const { page } = app;
    await app.resize(360, 740);
    await learn(page, game, async () => {
      await expect(page.locator(CONTROLS[game]).first()).toBeVisible();
      for (const part of await page.locator(`.tutorial-tip, .turn-banner, ${CONTROLS[game]}`).all())
        await expect(part).toBeInViewport({ ratio: 0.98 });
    });
    await expectAccessible(page);
    if (game === 'scorpion') {
      await page.locator('.below li').last().scrollIntoViewIfNeeded();
      await expect(page.locator('.below li').last()).toBeInViewport();
      await expect(page.locator('.turn-banner')).toBeInViewport({ ratio: 0.98 });
    }

    await button(page, 'Leave').click();
    await page
      .getByRole('link', { name: /^Continue/ })
      .getByText('Tutorial')
      .click();
    await button(page, 'Play on').click();
    await expect(page.getByText('You know the game')).toBeHidden();
    expect(await playOnce(page, players[game])).toBe(true);
  });
}
