import { bot, expect, person, test } from './support/app';

/** Plays the first seat to the end behind the scenes, since whole games by mouse are tested elsewhere. */
async function finishGame(app) {
  await expect(app.page.locator('.generals .draft')).toBeVisible();
  const id = app.page.url().split('/').at(-1);
  let starter;
  await expect
    .poll(
      async () => {
        const { view, prompt, outcome } = await app.request('table.watch', { id, viewer: 0 });
        starter = view.starter;
        if (!prompt?.due) return outcome;
        const { turns, choices } = view.ask;
        const action = turns
          ? { type: 'turn', turn: (turns.find(({ result }) => result === 'win') ?? turns.at(-1)).turn }
          : { type: 'keep', card: choices[0] };
        await app.request('table.act', { id, seat: 0, promptId: prompt.id, action });
        return null;
      },
      { intervals: [0] },
    )
    .not.toBeNull();
  await expect(app.page.getByTestId('game-over')).toBeVisible();
  return starter;
}

test('a best of three rotates the starter and is won, and a winner stays on', async ({ app }) => {
  const { page } = app;
  const result = page.getByTestId('game-over');
  const next = result.getByRole('button', { name: 'Next game' });

  await app.go('/setup/generals');
  await page.getByLabel('Match').selectOption({ label: 'Best of 3' });
  await page.getByRole('button', { name: 'Start the game' }).click();
  const first = await finishGame(app);
  await expect(result).toContainText(/Best of 3: .* (1, .* 0|0, .* 1)/);
  await next.click();
  await expect(page.locator('.generals .draft')).toBeVisible();
  const second = page.url();
  await page.goBack();
  await next.click();
  await expect(page, 'game 2 is dealt once').toHaveURL(second);
  expect(await finishGame(app)).toBe(1 - first);
  if (await next.isVisible()) {
    await next.click();
    await finishGame(app);
  }
  await expect(result).toContainText(/Match to .*: .* (2, .* [01]|[01], .* 2)/);
  await expect(next).toBeHidden();

  const series = { kind: 'winnerStays', queue: [person('Cy')], holders: [1], streak: 2 };
  await app.openTable({ game: 'generals', occupants: [person(), bot('greedy')], series, seed: 3 });
  await finishGame(app);
  await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
  await expect(result).toContainText('Up next: Cy · 3 in a row for Greedy');
  await next.click();
  await expect(page.locator('[data-seat] .name')).toHaveText(['Greedy', 'Cy']);
});

test('a match between two games waits under Continue, to be carried on or ended', async ({ app }) => {
  const series = { kind: 'bestOf', games: 5 };
  await app.openTable({ game: 'generals', occupants: [person(), bot('greedy')], series, seed: 3 });
  await finishGame(app);
  await app.restart();

  const { page } = app;
  const shelf = page.getByRole('region', { name: 'Continue' });
  await expect(shelf.getByRole('listitem')).toContainText('Best of 5: Ann 0, Greedy 1');
  await shelf.getByRole('link').click();
  await page.getByRole('button', { name: 'Next game' }).click();
  await finishGame(app);
  await app.go('/');
  await expect(shelf.getByRole('listitem')).toContainText(/Best of 5: Ann (0, Greedy 2|1, Greedy 1)/);

  await shelf.getByRole('button', { name: 'End the match' }).click();
  await page.getByRole('button', { name: 'Keep it' }).click();
  await shelf.getByRole('button', { name: 'End the match' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'End the match' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(shelf).toBeHidden();
  await app.go('/history');
  await expect(page.getByTestId('history').getByRole('listitem')).toHaveCount(2);
});

test('undo on a finished game opens a practice copy, and a table that is deleted says so', async ({
  app,
}) => {
  const { page } = app;
  const id = await app.openTable({ game: 'generals', occupants: [person(), bot('greedy')], seed: 3 });
  await finishGame(app);
  await page.keyboard.press('Control+z');
  await expect(page.getByTestId('toasts')).toContainText('This is a practice copy');
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'take');
  expect(JSON.stringify(await app.request('history.list', { games: ['generals'] }))).toContain(id);

  await app.request('table.delete', { id: page.url().split('/').at(-1) });
  await expect(page.getByRole('alert')).toHaveText('It has been deleted.');
  await page.getByRole('button', { name: 'Home' }).click();
  await expect(page.getByRole('heading', { name: 'Spare Seat' })).toBeVisible();
});
