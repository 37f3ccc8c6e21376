import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
  await expect(page.getByText(/You won \d and lost \d/).first()).toBeVisible();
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

test('a replay shows every page of a game, describes its last move and plays again from the end', async ({
  app,
}) => {
  const { page } = app;
  const id = await finishByBots(app, 'theory');
  await app.request('table.seat', { id, seat: 1, occupant: person('Zoe') });
  const steps = await app.request('table.replay', { id, viewer: null });
  const last = steps.length - 1;
  const replay = page.getByTestId('replay');
  await app.go(`/replay/${id}`);

  const awards = steps.findLastIndex(({ view }) => view.phase === 'continue');
  expect(awards, 'beyond the first pages').toBeGreaterThan(60);
  await page.getByRole('slider', { name: 'Position' }).fill(String(awards));
  await expect(replay).toContainText(`${awards} of ${last}`);
  await page.reload();
  await expect(replay).toContainText(`${awards} of ${last}`);
  await expect(replay).toContainText(steps[awards].view.round.conspiracy.title);
  await expect(page.locator('.praise li')).toHaveCount(4);
  await expect(page.locator('.list h3', { hasText: bot('punster').name })).toHaveCount(1);
  await expect(page.locator('.theory'), 'she came later').not.toContainText('Zoe');
  await page.getByRole('button', { name: 'Step by step' }).click();
  const { entries } = steps[awards].view.round.lists[0];
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(entries.length - 1);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Final position' }).click();
  await expect(page.getByTestId('replay-lines')).toHaveText(steps[last].lines.join(' '));
  await expect(page.getByTestId('replay-lines')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(replay).toContainText('Round 1 of 4');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('a stored game whose date is on no calendar has a row, and can be deleted', async ({ app }) => {
  const id = await finishByBots(app, 'generals');
  await app.electron.close();
  const file = readdirSync(app.home, { recursive: true, encoding: 'utf8' }).find((path) =>
    path.endsWith(`${id}.jsonl`),
  );
  const stored = readFileSync(join(app.home, file), 'utf8');
  writeFileSync(join(app.home, file), stored.replace(/"startedAt":\d+/, '"startedAt":9000000000000000'));
  rmSync(join(app.home, 'history'), { recursive: true, force: true });
  await app.launch();

  const { page } = app;
  await app.go('/history');
  const rows = page.getByTestId('history').getByRole('listitem');
  await expect(rows).toContainText('Date unknown');
  await rows.getByRole('button', { name: 'Delete this game' }).click();
  await page.getByRole('button', { name: 'Discard', exact: true }).click();
  await expect(rows).toHaveCount(0);
});
