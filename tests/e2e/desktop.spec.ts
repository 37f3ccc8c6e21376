import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { installedElectron } from '../../scripts/setup/electron';
import { expect, expectAccessible, settled, test } from './support/app';

const chooseMenu = (app, id: string) =>
  app.electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);

test('the page has no Node, and cannot open windows or files outside the app', async ({
  app: { page, electron },
}) => {
  const preferences = await electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await page.evaluate(() => [typeof require, typeof process, window.open('about:blank')])).toEqual([
    'undefined',
    'undefined',
    null,
  ]);
  const status = await electron.evaluate(
    async ({ net }) => (await net.fetch('spare-seat://app/..%2f..%2fpackage.json')).status,
  );
  expect(status).toBe(404);
  expect(await page.evaluate(() => window.spareSeat.request('table.watch', { id: 7 }))).toMatchObject({
    error: { code: 'malformed' },
  });
});

test('the menu and the keyboard reach the rules, settings and credits, all accessible in both themes', async ({
  app,
}) => {
  const { page } = app;
  async function closeDialog() {
    // An Escape that soon follows another is dropped as a doubled key.
    await settled(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  for (const theme of ['light', 'dark']) {
    await app.settings({ theme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await expectAccessible(page);
    await page.keyboard.press('?');
    for (const game of ['Generals', 'Crazy the Scorpion', 'Crazy Theory']) {
      await page.getByRole('dialog').getByRole('radio', { name: game }).check();
      await expect(page.getByRole('dialog').getByRole('heading').nth(1)).toBeVisible();
      await expectAccessible(page);
    }
    for (const [item, words] of [
      ['settings', 'Your name'],
      ['about', 'Dan Lewis'],
    ]) {
      await closeDialog();
      await chooseMenu(app, item);
      await expect(page.getByRole('dialog')).toContainText(words);
      await expectAccessible(page);
    }
    await closeDialog();
  }
});

test('a set-up seats people and bots, shows names as text, and is offered again', async ({ app }) => {
  const { page } = app;
  const name = '<img src=x onerror=a()>';
  for (const game of ['scorpion', 'theory', 'generals']) {
    await app.go('/');
    await page.locator(`[data-game=${game}]`).getByRole('button', { name: 'Set up' }).click();
    await page.getByLabel('Name for seat 1').fill(name);
    await expectAccessible(page);
  }
  await page.getByRole('button', { name: 'Seat 2:' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'A person' }).click();
  await page.getByLabel('Match').selectOption('Best of 3');
  await page.getByRole('button', { name: 'Start the game' }).click();

  await expect(page.getByTestId('curtain')).toContainText(`I’m ${name}`);
  await expect(page.getByText(`Best of 3: ${name} 0, Player 2 0`)).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Save and go home' }).click();
  await page.getByRole('button', { name: 'Discard this game' }).click();
  await page.getByRole('button', { name: 'Discard', exact: true }).click();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'Last set-up' }).click();
  await expect(page.getByTestId('curtain')).toContainText('I’m Player 2');
});

test('there is one instance, which remembers its window and follows the zoom', async ({ app }) => {
  const second = spawn(installedElectron(), ['.', '--no-sandbox'], {
    env: { ...process.env, SPARE_SEAT_HOME: app.home },
  });
  expect((await once(second, 'exit'))[0]).toBe(0);

  const bounds = { x: 30, y: 40, width: 1100, height: 700 };
  await app.electron.evaluate(
    ({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0].setBounds(place),
    bounds,
  );
  await expect.poll(() => app.page.evaluate(() => outerWidth)).toBe(bounds.width);
  await app.electron.close();
  await app.launch();
  expect(
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize()),
  ).toEqual([1100, 700]);

  const textSize = () =>
    app.page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize) * devicePixelRatio);
  const before = await textSize();
  await app.electron.evaluate(({ webContents }) => webContents.getAllWebContents()[0].setZoomFactor(1.5));
  await expect.poll(textSize).toBeGreaterThanOrEqual(before * 1.5);
});
