import { bot, expect, expectAccessible, person, test } from './support/app';

test('set-up keeps what was typed, the chosen starter and tidy names', async ({ app }) => {
  const { page } = app;
  const seat = (number: number) => page.getByRole('button', { name: `Seat ${number}:` });
  const remove = (number: number) => page.getByRole('button', { name: `Remove seat ${number}` }).click();
  const starter = page.getByLabel('First Grand Architect').locator(':checked');
  const { name } = bot('punster');

  await app.go('/setup/theory');
  await page.getByLabel('Name for seat 1').fill('Wilhelmina');
  await page.getByRole('button', { name: 'Add a bot' }).click();
  await seat(5).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await page.getByLabel('First Grand Architect').selectOption({ label: 'Miss Hearing' });
  await page.reload();
  await expect(page.getByLabel('Name for seat 1')).toHaveValue('Wilhelmina');
  await expect(starter).toHaveText('Miss Hearing');

  await remove(2);
  await expect(starter, 'the same bot starts, under its own name').toHaveText(name);
  await remove(4);
  await expect(page.getByTestId('toasts')).toContainText('now chance decides');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.locator('[data-seat] .name')).toHaveText([
    'Wilhelmina',
    bot('fan').name,
    bot('paranoid').name,
  ]);
});

test('Last set-up says that one of its decks has been deleted, and still leads to a game', async ({
  app,
}) => {
  const { page } = app;
  const { id } = await app.request('decks.create', { name: 'Ours', cards: [] });
  const occupants = [person('Ann'), bot('plain'), bot('fan')];
  await app.settings({
    lastSetups: { theory: { game: 'theory', occupants, decks: { builtIn: true, own: [id] } } },
  });
  await app.request('decks.delete', { id });

  await page.locator('[data-game=theory]').getByRole('button', { name: 'Last set-up' }).click();
  await expect(page.getByTestId('toasts')).toContainText('A deck in your last set-up has been deleted');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.locator('[data-seat] .name')).toHaveText(occupants.map(({ name }) => name));
});

test('an address that leads nowhere says so and offers a way on', async ({ app }) => {
  const { page } = app;
  for (const route of ['/setup/nope', '/setup/Theory', '/setup', '/no/such/page']) {
    await app.go(route);
    await expect(page.getByText(`nothing at #${route}.`)).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Choose a game' }).click();
  await expect(page.getByRole('button', { name: 'Quick play' })).toHaveCount(3);

  await app.go('/replay/nope');
  await expect(page.getByTestId('toasts')).not.toBeEmpty();
  await expect(page.getByTestId('history')).toBeVisible();
  await app.go('/table/nope');
  await page.getByRole('button', { name: 'Home' }).click();
  await expect(page.getByRole('button', { name: 'Quick play' })).toHaveCount(3);
});
