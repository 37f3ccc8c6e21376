import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { BOTS } from '@shared/games/generals/bots';
import * as scorpion from '../../scripts/players/scorpion';
import { expect, expectAccessible, playOnce, playToTheEnd, type App } from './support/app';
import { crackCase, routeOf } from './support/daily';
import { test } from './support/phones';

const DAY = '2027-03-14';

/** The page looks at its clock every few seconds, and the test does not wait for that. */
async function setClock(page: Page, time: string) {
  await page.clock.setSystemTime(time);
  await page.clock.fastForward(5000);
}

async function startClock({ page }: App, time: string) {
  const session = await page.context().newCDPSession(page);
  const flyTo = async (timezoneId: string) => {
    await session.send('Emulation.setTimezoneOverride', { timezoneId });
    await page.clock.fastForward(5000);
  };
  await page.clock.install({ time });
  await page.reload();
  await flyTo('UTC');
  return flyTo;
}

async function type(page: Page, entries: string[]) {
  const board = page.getByTestId('case');
  for (const text of entries) {
    await page.getByRole('textbox').waitFor();
    const steps = Number(await board.getAttribute('data-steps'));
    await page.getByRole('textbox').pressSequentially(text);
    await page.keyboard.press('Enter');
    await expect(board).toHaveAttribute('data-steps', String(steps + 1));
  }
}

async function copyResult({ page, electron }: App) {
  await page.getByRole('button', { name: 'Copy result' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return electron.evaluate(({ clipboard }) => clipboard.readText());
}

test('a case is cracked across midnight, and its streak outlasts travel and a wrong clock', async ({
  app,
}) => {
  const { page } = app;
  const route = routeOf(DAY);
  await crackCase(app, '2027-03-13');
  const flyTo = await startClock(app, `${DAY}T23:00Z`);
  const tile = page.getByRole('link', { name: 'The case' });
  await expect(tile).toHaveAccessibleName(/1 day in a row/);
  await expectAccessible(page);
  await tile.click();

  await type(page, route.slice(0, 2));
  await page.getByRole('button', { name: `Go to ${route.at(-1)}` }).click();
  await expect(page.getByRole('status').filter({ hasText: 'The culprit comes last' })).toBeVisible();
  await expectAccessible(page);

  await setClock(page, '2027-03-15T00:30Z');
  await expect(page.getByRole('button', { name: 'Go to today' })).toBeVisible();
  await page.reload();
  await type(page, route.slice(2, -1));
  await page.getByRole('button', { name: `Go to ${route.at(-1)}` }).click();
  await expect(page.getByText('Par’s route')).toBeVisible();
  await expect(page.getByTestId('day-result')).toContainText('2 days in a row');
  const copied = await copyResult(app);
  expect(copied).toMatch(/^Spare Seat · Crazy Theory · 2027-03-14\n(\d+) steps, par \1\n🟨[⬜🟦]+🟥$/u);

  await page.getByRole('button', { name: 'Back', exact: true }).click();
  async function expectHome(today: string, name: RegExp) {
    await expect(tile).toHaveAttribute('href', new RegExp(`${today}$`));
    await expect(tile).toHaveAccessibleName(name);
  }
  await expectHome('2027-03-15', /Join the dots 2 days in a row/);
  await flyTo('Pacific/Pago_Pago');
  await expectHome(DAY, /steps, par \d+ 2 days in a row/);
  await flyTo('Pacific/Kiritimati');
  await expectHome('2027-03-15', /2 days in a row/);
  await flyTo('UTC');
  for (const wrong of ['1999-06-01', '2041-06-01']) {
    await setClock(page, `${wrong}T12:00Z`);
    await expectHome(wrong, /Join the dots$/);
    await tile.click();
    await type(page, routeOf(wrong).slice(0, 1));
    await page.getByRole('button', { name: 'Back', exact: true }).click();
  }
  await setClock(page, '2027-03-15T12:00Z');
  await expectHome('2027-03-15', /2 days in a row/);

  await tile.click();
  await page.getByRole('button', { name: 'Calendar' }).click();
  await expect(page.getByRole('button', { name: /^14 March 2027: \d+ steps/ })).toBeEnabled();
  await expect(page.getByRole('button', { name: '16 March 2027' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Later month' }).click();
  await page.getByRole('button', { name: '1 June 2041: Under way' }).click();
  await expect(page.getByTestId('case')).toHaveAttribute('data-steps', '1');
});

test('the square and the puzzle go on after a kill, and copy no spoilers', async ({ app }) => {
  await app.go(`/daily/generals/${DAY}`);
  await app.page.getByRole('button', { name: 'Hint' }).click();
  await expect.poll(async () => (await app.request('daily.progress')).generals).toHaveProperty(DAY);
  await app.page.getByRole('link', { name: 'The square' }).click();
  await app.page.getByRole('button', { name: 'Deal the cards' }).click();
  await expect(app.page.getByRole('button', { name: /^Par \d+$/ })).toBeVisible();
  await playOnce(app.page, scorpion.playStep);

  await app.restart();
  const { page } = app;
  await app.go(`/daily/scorpion/${DAY}`);
  await page.getByRole('button', { name: 'Carry on' }).click();
  await expect(page.getByTestId('table')).toHaveAttribute('data-step', '1');
  await playToTheEnd(page, scorpion.playStep);
  expect(await copyResult(app)).toMatch(/^[^\n]+\nScored \d+, par \d+\n➡️ [🟩🟨🟥]{4}\n⬇️ [🟩🟨🟥]{4}$/u);

  await page.getByRole('button', { name: 'Next: the puzzle' }).click();
  await page.getByRole('button', { name: 'See the solution' }).click();
  await expect(page.getByTestId('day-result')).toContainText('With 1 hint');
  await expectAccessible(page);
});

test('a result is copied in a browser, on the plain http of serve', async ({ app, phones }) => {
  await crackCase(app, DAY);
  const env = { ...process.env, SPARE_SEAT_HOME: app.home };
  const server = spawn(process.execPath, ['out/main/cli.js', 'serve', '--port', '0'], { env });
  const exited = once(server, 'exit');
  try {
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    const { page } = await phones.open(address);
    // The router's first navigation would overwrite an address that was set before it ended.
    await expect(page.getByRole('heading', { name: 'Spare Seat' })).toBeVisible();
    await page.evaluate((hash) => (location.hash = hash), `/daily/theory/${DAY}`);
    await page.getByRole('button', { name: 'Copy result' }).tap();
    await expect(page.getByText('Copied.')).toBeVisible();
    await page.context().grantPermissions(['clipboard-read']);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Spare Seat .+\n.+\n🟨/u);
    await page.close();
  } finally {
    server.kill();
    await exited;
  }
});

test('the home screen stays still as it fills, and plays the next opponent in one click', async ({ app }) => {
  const { page } = app;
  await crackCase(app, DAY);
  await app.request('daily.deal', { day: DAY });
  await app.resize(1024, 640);
  const measure = () =>
    page.evaluate(async () => {
      await document.fonts.ready;
      const parts = [...document.querySelectorAll('.game-box, .tile, header nav')];
      return parts.map((part) => JSON.stringify(part.getBoundingClientRect()));
    });
  const empty = await measure();
  await page.clock.install({ time: `${DAY}T12:00` });
  await page.reload();
  await expect(page.getByRole('link', { name: /^Continue/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Under way/ })).toBeVisible();
  expect(await measure()).toEqual(empty);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);

  await page.getByRole('button', { name: 'Next opponent' }).click();
  await expect(page.getByTestId('table')).toContainText(BOTS[0].name);
});
