import { existsSync } from 'node:fs';
import { GAME_IDS } from '@shared/games/types';
import { bot, expect, expectAccessible, person, playToTheEnd, test } from './support/app';
import { finishByBots } from './support/bot-games';
import { players } from '../../scripts/players';

test('History lists, replays, keeps and exports finished games', async ({ app }) => {
  const { page } = app;
  await app.openTable({ game: 'generals', occupants: [person('Player'), bot('greedy')] });
  await playToTheEnd(page, players.generals);
  await app.go('/');
  for (const game of ['scorpion', 'theory']) await finishByBots(app, game);
  await app.go('/history');
  const rows = page.getByTestId('history').getByRole('listitem');
  await expect(rows).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Scrapbook' }).check();
  await expect(page.getByTestId('history').getByRole('link')).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Record' }).check();
  await expect(page.getByText(/\d won, \d lost in 1 game/).first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Games' }).check();

  for (const game of GAME_IDS) {
    await page.locator(`li[data-game=${game}]`).getByRole('button', { name: 'Replay' }).click();
    await expect(page.getByTestId('replay')).toContainText(/0 of \d+/);
    for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowRight');
    await page.getByLabel('Seen by').selectOption('Player');
    await expect(page.getByTestId('replay')).toContainText(/6 of \d+/);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Final position' }).click();
    await expect(page.getByTestId('game-over')).toBeAttached();
    await page.getByRole('button', { name: 'Back', exact: true }).click();
  }

  const file = await app.saveTo('game.spareseat');
  await rows.first().getByRole('button', { name: 'Export to a file' }).click();
  await expect.poll(() => existsSync(file)).toBe(true);
  await rows.first().getByRole('button', { name: 'Delete this game' }).click();
  await page.getByRole('button', { name: 'Discard', exact: true }).click();
  await expect(rows).toHaveCount(2);
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByTestId('replay')).toContainText('Crazy Theory');
});
