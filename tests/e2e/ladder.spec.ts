import { bots } from '@main/bots/generals';
import { createRandom } from '@shared/random';
import { expect, expectAccessible, test, type App } from './support/app';

/** Plays the first seat as the captain would, behind the scenes, and says whether it won. */
async function playAsCaptain(app: App) {
  await expect(app.page.locator('.generals .draft')).toBeVisible();
  const id = app.page.url().split('/').at(-1);
  const random = createRandom(1);
  let result;
  await expect
    .poll(
      async () => {
        const { view, prompt, outcome } = await app.request('table.watch', { id, viewer: 0 });
        if (!prompt?.due) return (result = outcome);
        const action = bots.decide('captain', { view, draft: null, random, budget: {} });
        await app.request('table.act', { id, seat: 0, promptId: prompt.id, action });
        return null;
      },
      { intervals: [0], timeout: 60_000 },
    )
    .not.toBeNull();
  await expect(app.page.getByTestId('game-over')).toBeVisible();
  return result.winners.includes(0);
}

test('a victory offers the next opponent, and the ladder marks it with nothing locked', async ({ app }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name });
  await app.go('/ladder');
  await expect(page.getByRole('radio', { name: /Biscuit the Goat.*Next/ })).toBeChecked();
  await button('Play Biscuit the Goat').click();
  while (!(await playAsCaptain(app))) await button('Play again').click();
  await button('Next opponent: Drummer Dot').click();
  await expect(page.locator('[data-seat] .name').filter({ hasText: 'Drummer Dot' })).toBeVisible();

  await app.go('/ladder');
  await expect(page.getByRole('banner')).toContainText(/Your rating \d+\?/);
  await expect(page.getByRole('radio', { name: /Biscuit the Goat.*Beaten/ })).toBeVisible();
  await expect(page.getByRole('radio', { name: /Drummer Dot.*Next/ })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'General Winter' }).check();
  await button('Play General Winter').click();
  await expect(page.locator('[data-seat] .name').filter({ hasText: 'General Winter' })).toBeVisible();
});

test('the next opponent leads back to an unfinished rated game', async ({ app }) => {
  const { page } = app;
  const tile = page.getByTestId('next-opponent');
  await tile.click();
  await expect(page.locator('.generals .draft')).toBeVisible();
  const url = page.url();
  const id = url.split('/').at(-1);
  const random = createRandom(1);
  await expect
    .poll(async () => {
      const { view, prompt, rated } = await app.request('table.watch', { id, viewer: 0 });
      if (rated === 'bound' || !prompt?.due) return rated;
      const action = bots.decide('captain', { view, draft: null, random, budget: {} });
      await app.request('table.act', { id, seat: 0, promptId: prompt.id, action });
    })
    .toBe('bound');

  await app.go('/');
  await expect(page.getByRole('link', { name: /^Continue/ })).toContainText('Rated');
  await expect(tile).toContainText('Carry on against');
  await tile.click();
  await expect(page).toHaveURL(url);
  await app.go('/ladder');
  await page.getByRole('button', { name: 'Carry on with your game' }).click();
  await expect(page).toHaveURL(url);
});

test('a seat is filled from portraits, and a face goes to the table', async ({ app }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await app.go('/setup/generals');
  await page.getByRole('button', { name: 'Seat 2:' }).click();
  await expect(dialog.getByRole('button', { pressed: true })).toContainText('Sergeant Bristle');
  await dialog.getByRole('button', { name: 'Cook Dumpling' }).click();
  await expect(page.getByRole('button', { name: 'Seat 2: Cook Dumpling' })).toBeFocused();

  await page.getByRole('button', { name: 'Seat 1:' }).click();
  await dialog.getByRole('radio', { name: 'Walrus' }).check();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.getByTestId('table')).toBeVisible();
  const { seats } = await app.request('table.watch', { id: page.url().split('/').at(-1), viewer: 0 });
  expect(seats.map(({ occupant }) => occupant.face ?? occupant.bot)).toEqual(['walrus', 'cook']);
});
