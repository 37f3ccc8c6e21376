import type { Page } from '@playwright/test';
import * as generals from '../../scripts/players/generals';
import * as scorpion from '../../scripts/players/scorpion';
import * as theory from '../../scripts/players/theory';
import { expect, expectAccessible } from './support/app';
import { invite, playTogether, recordWindows, startGame, test } from './support/phones';
import { audit, expectNoSecrets, MARK } from './support/secrets';

test('three phones and three bots play six-seat Crazy Theory, and no screen learns a secret early', async ({
  app,
  phones,
}) => {
  const bigScreen = await recordWindows(app);
  const url = await invite(app.page, 'Crazy Theory');
  const players = [await phones.join(url, 'Ann'), await phones.join(url, 'Bo'), await phones.join(url, 'Cy')];
  expect(await players[0].page.evaluate(() => isSecureContext)).toBe(false);
  await app.page.getByRole('button', { name: 'Options' }).click();
  await app.page.getByRole('switch', { name: /secret accomplice/i }).click();
  await app.page.getByRole('button', { name: 'Done' }).click();
  await expect
    .poll(async () => (await app.request('party.status'))['plan'].options)
    .toEqual({ secretAccomplices: true });
  const id = await startGame(app.page);
  await expect(players[2].page.getByTestId('table')).toBeVisible();

  const listsWritten = players.map(() => 0);
  await playTogether(players, async (page: Page) => {
    if ((await theory.askedOf(page)) !== 'write') return theory.playStep(page);
    const seat = players.findIndex((player) => player.page === page);
    const label = `${MARK}${++listsWritten[seat]}-${seat}`;
    await theory
      .listField(page)
      .fill((await theory.listThrough(page, [`${label} first`, `${label} second`])).join('\n'));
    await theory.button(page, 'Hand in').tap();
    // A bot's list moves the table on too, so the step does not show that this one has arrived.
    await expect(theory.listField(page)).toBeHidden();
  });

  expect(listsWritten).toEqual([6, 6, 6]);
  await expect(app.page.getByTestId('game-over')).toBeVisible();
  const frames = await bigScreen();
  expect(frames.join()).toContain(`${MARK}6-2 second`);
  // The audit does find Ann's lists, were her frames sent to Bo.
  expect(audit(players[0].frames, 1, { home: app.home, id }).leaks.join()).toContain(`${MARK}1-0 second`);
  expectNoSecrets(frames, null, { home: app.home, id });
  players.forEach((player, seat) => expectNoSecrets(player.frames, seat, { home: app.home, id }));
});

test('two phones play Generals before a spectator, then a rematch, then Crazy the Scorpion with the host and a bot', async ({
  app,
  phones,
}) => {
  const { page, home } = app;
  const bigScreen = await recordWindows(app);
  const url = await invite(page, 'Generals');
  const players = [await phones.join(url, 'Ann'), await phones.join(url, 'Bo')];
  const first = await startGame(page, { fill: false });
  const spectator = await phones.join(url, 'Cy');
  await expect(spectator.page.getByText('You are watching.')).toBeVisible();
  await playTogether(players, generals.playStep);
  await expect(spectator.page.getByTestId('game-over')).toBeVisible();
  expectNoSecrets(await bigScreen(), null, { home, id: first });
  expectNoSecrets(spectator.frames, null, { home, id: first });
  players.forEach(({ frames }, seat) => expectNoSecrets(frames, seat, { home, id: first }));

  await page.getByRole('button', { name: 'Play again' }).click();
  await page
    .getByRole('dialog', { name: 'Deal the next game?' })
    .getByRole('button', { name: 'Deal' })
    .click();
  for (const player of players) await expect.poll(() => generals.stageOf(player.page)).toBe('draft');

  await page.getByRole('button', { name: /^Party / }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove Cy from the party' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(spectator.page.getByText('The host has removed you.')).toBeVisible();
  await page.getByRole('button', { name: 'Another game' }).click();
  await page.getByRole('button', { name: 'Move everyone' }).click();
  for (const player of players) await expect(player.page.getByTestId('guest-lobby')).toBeVisible();
  await page.getByRole('radio', { name: 'Crazy the Scorpion' }).check();
  await expect(players[0].page.getByRole('heading', { name: 'Crazy the Scorpion' })).toBeVisible();
  await page.getByRole('button', { name: 'Play at this screen' }).click();
  await expect(page.getByText('At this screen', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Add a bot' }).click();
  await expect(page.getByText('Bot', { exact: true })).toBeVisible();

  const before = [(await bigScreen()).length, ...players.map(({ frames }) => frames.length)];
  const second = await startGame(page, { fill: false });
  await playTogether([...players, { page }], scorpion.playStep);
  expectNoSecrets((await bigScreen()).slice(before[0]), 2, { home, id: second });
  players.forEach(({ frames }, seat) =>
    expectNoSecrets(frames.slice(before[seat + 1]), seat, { home, id: second }),
  );
});
