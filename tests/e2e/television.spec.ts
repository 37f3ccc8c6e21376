import type { Page } from '@playwright/test';
import { SocketClient } from '../support/socket-client';
import { expect, expectAccessible, type App } from './support/app';
import { scan, test } from './support/phones';
import { faultsOn, openTelevision, Tour, WORST } from './support/television';

/** The most crowded pages are measured at 720p and 4K too. */
const CROWDED = ['lobby-theory', 'read-told-0', 'square-34', 'fronts-14'];

async function measuredTour(app: App) {
  const television = await openTelevision(app);
  return new Tour(app, television, WORST, async (page) => {
    for (const height of CROWDED.includes(page) ? [720, 2160] : []) {
      await television.setViewportSize({ width: (height * 16) / 9, height });
      await expect.poll(() => faultsOn(television), `${page} at ${height}p`).toEqual([]);
      await television.setViewportSize({ width: 1920, height: 1080 });
    }
    await expect.poll(() => faultsOn(television), page).toEqual([]);
  });
}

test('a room can read every page of Crazy Theory for twelve, before 48 watchers', async ({ app }) => {
  await (await measuredTour(app)).theory(12);
});

test('a room can read every page of a 6×6 Crazy the Scorpion', async ({ app }) => {
  await (await measuredTour(app)).scorpion(6, 6);
});

test('a room can read every page of Generals for four', async ({ app }) => {
  await (await measuredTour(app)).generals(4);
});

/** Starts to count the tunes that a window is looping. */
async function listenTo(page: Page) {
  await page.evaluate(() => {
    const loops = (globalThis.loops = []);
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (this.loop) loops.push(this.context);
      start.apply(this, when);
    };
  });
  return () => page.evaluate(() => globalThis.loops.filter(({ state }) => state !== 'closed').length);
}

test('one window plays the music, the code can be hidden, and other screens wait for a scene until it is skipped', async ({
  app,
  phones,
}) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Invite phones' }).click();
  const url = await scan(page);
  const atHost = await listenTo(page);
  await page.getByRole('slider', { name: 'Party music' }).fill('3');
  await expect.poll(atHost).toBe(1);
  await page.getByRole('slider', { name: 'Party music' }).fill('0');
  await expect.poll(atHost).toBe(0);

  const television = await openTelevision(app);
  await expect(television.getByTestId('lobby')).toBeVisible();
  const onTelevision = await listenTo(television);
  await app.settings({ music: 3 });
  await expect.poll(async () => [await atHost(), await onTelevision()]).toEqual([0, 1]);
  const second = await openTelevision(app);
  await expect.poll(onTelevision).toBe(0);
  await app.withWindow(second, (window) => window.close());
  await expect.poll(onTelevision).toBe(1);
  await app.settings({ sound: false, pace: 'slow' });

  const { port, code, plan } = await app.request('party.status');
  await app.request('party.plan', { ...plan, game: 'scorpion', options: { size: 3 }, occupants: [] });
  const player = await SocketClient.dial(port);
  await player.must('party.join', { code, name: 'Ann' });
  await app.request('party.hideCode', { hidden: true });
  await expect(television.getByRole('img', { name: /^QR code/ })).toBeHidden();
  await expect(television.locator('body')).not.toContainText(code);
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(television.locator('[data-page=square]')).toBeVisible();
  await expect(television.locator('body')).not.toContainText(code);
  await app.request('party.hideCode', { hidden: false });
  await expect(television.getByTestId('party-code')).toHaveText(code);

  const watcher = await phones.join(url, 'Bo');
  const { id } = (await app.request('party.status')).table;
  for (let now = await player.watch(id, 0); !now.outcome; now = await player.watch(id, 0)) {
    const card = now.view.hand.find(({ places }) => places.length > 0);
    const { row, column } = card.places[0];
    const naming = card.kind === 'trivia' && { answer: 0 };
    await player.act({ type: 'place', card: card.id, place: { row, column }, ...naming }, now);
  }
  await app.request('table.pause', { id, paused: true });
  for (const screen of [page, watcher.page]) {
    await expect(screen.getByTestId('eyes-up')).toBeVisible();
    await expect(screen.getByTestId('game-over')).toBeHidden();
  }
  await expect(television.getByText('Press any key to skip')).toBeVisible();
  await television.keyboard.press('Space');
  await app.request('table.pause', { id, paused: false });
  for (const screen of [page, watcher.page]) await expect(screen.getByTestId('game-over')).toBeVisible();
  await expect(television.locator('[data-cue]')).toHaveCount(0);
  await expectAccessible(television);

  const loadedBy = (screen: Page) =>
    screen.evaluate(() => [...document.querySelectorAll('link')].map(({ href }) => href).join());
  expect(await loadedBy(television)).toMatch(/PublicScreen/);
  expect(await loadedBy(watcher.page)).not.toMatch(/PublicScreen|music/i);
});
