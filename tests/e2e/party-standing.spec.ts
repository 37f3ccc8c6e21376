import type { Page } from '@playwright/test';
import { PHONE } from '../../scripts/launch-browser';
import * as theory from '../../scripts/players/theory';
import { bot, expect, expectAccessible } from './support/app';
import { invite, scan, startGame, test } from './support/phones';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

test('the host is asked before a guest is removed or the party is moved, and each guest is told', async ({
  app,
  phones,
}) => {
  const { page } = app;
  const guests = [{ kind: 'guest', name: 'Ann' }, bot('random')];
  const old = await app.request('table.create', { game: 'generals', occupants: guests });
  const url = await invite(page, 'Generals');
  const { plan } = await app.request('party.status');
  await app.request('party.plan', { ...plan, series: { kind: 'winnerStays', queue: [] } });
  const joined = [];
  for (const name of ['Ann', 'Bo', 'Cy', 'Di']) joined.push((await phones.join(url, name)).page);
  const [ann, bo, cy, di] = joined;

  await button(page, 'Options').click();
  await page.getByRole('switch', { name: /Airdrop/ }).click();
  await page.reload();
  await expect(page.getByRole('switch', { name: /Airdrop/ })).toBeChecked();
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const id = await startGame(page, { fill: false });
  await expect(di.getByText('You are number 2 in the queue')).toBeVisible();

  await button(page, /^Party /).click();
  await button(page, 'Remove Cy from the party').dblclick();
  await expect(page.getByRole('dialog', { name: 'Remove Cy?' })).toBeVisible();
  await button(page, 'Remove').dblclick();
  await expect(page.getByText('Cy could join again')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Guests' }).getByRole('listitem')).toHaveCount(3);
  await expect(di.getByText('You are next in the queue')).toBeVisible();
  await expect(page.getByText('Up next: Di')).toBeVisible();
  await cy.reload();
  await expect(cy.getByText('The host has removed you')).toBeVisible();
  await expectAccessible(cy);
  await button(cy, 'Join another').tap();
  await expect(cy.getByLabel('Your name')).toHaveValue('');
  await expect(cy.getByLabel('Room code')).toHaveValue('');

  await button(page, 'Another game').click();
  await expect(page.getByRole('dialog', { name: 'Bring everyone to the lobby?' })).toBeVisible();
  await expect(ann.getByTestId('table')).toBeVisible();
  await button(page, 'Move everyone').click();
  await expect(ann.getByTestId('guest-lobby')).toBeVisible();
  await button(page, 'Back to the table').click();
  await expect(ann.getByTestId('table')).toHaveAttribute('data-due', 'true');

  await app.go(`/table/${old.id}`);
  await button(page, 'Bring the party here').click();
  await button(page, 'Not yet').click();
  expect((await app.request('party.status')).table.id).toBe(id);
  await app.go('/party');
  await button(page, 'Start the game').click();
  await button(page, 'Not yet').click();
  await button(page, 'Back to the table').click();

  await button(page, /^Party /).click();
  await page.getByLabel('Seat 1').selectOption('Di’s phone');
  await expect(ann.getByText('The host has given your seat to another player')).toBeVisible();
  await button(ann, 'OK').tap();
  await expect(ann.getByText('You are next in the queue')).toBeVisible();
  await button(bo, 'Leave the party').tap();
  await expect(bo.getByText('A bot will finish this game for you')).toBeVisible();
  await bo.getByRole('dialog').getByRole('button', { name: 'Leave the party' }).tap();
  await expect(bo.getByLabel('Your name')).toBeVisible();
  await expect(page.getByLabel('Seat 2')).toHaveValue('bot');
});

test('a phone finds its way from a party that has ended to the next, with or without storage', async ({
  app,
  phones,
}) => {
  const { page } = app;
  const url = await invite(page, 'Generals');
  const { port, code } = await app.request('party.status');
  const ann = (await phones.join(url, 'Ann')).page;
  const cy = (await phones.join(url, 'Cy')).page;

  const bo = await (await phones.browser.newContext({ ...PHONE, reducedMotion: 'reduce' })).newPage();
  phones.watch(bo);
  await bo.clock.install();
  await bo.addInitScript(() => {
    const blocked = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: blocked });
  });
  let cut = false;
  let line;
  await bo.routeWebSocket(/socket/, (route) => (cut ? route.close() : void (line = route).connectToServer()));
  await bo.goto(new URL(url).origin);
  await bo.getByLabel('Room code').focus();
  await bo.keyboard.insertText(` ${code} `);
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Join').tap();
  await expect(heading(bo, 'You’re in, Bo!')).toBeVisible();
  await bo.reload();
  await expect(heading(bo, 'You’re in, Bo!')).toBeVisible();

  await startGame(page, { fill: false });
  for (const phone of [ann, bo, cy]) await expect(phone.locator('.generals')).toBeVisible();
  cut = true;
  await line.close();
  await expect(bo.getByText('Trying again…')).toBeVisible();
  await app.request('party.end');
  await bo.clock.fastForward(15_000);
  await expect(heading(bo, 'The party does not answer')).toBeVisible();
  await button(bo, 'Try again').tap();
  await expect(bo.getByText('There is still no answer.')).toBeVisible();
  await expectAccessible(bo);
  await button(bo, 'Back to the page').tap();
  await expect(heading(bo, 'The party does not answer')).toBeHidden();
  await expect(bo.getByText('Trying again…')).toBeVisible();
  await button(ann, 'Join another').tap();
  await expect(ann.getByText('No party is on at this address')).toBeVisible();

  await app.electron.evaluate((_electron, same) => (process.env.SPARE_SEAT_PARTY_PORT = same), String(port));
  await app.go('/party');
  const next = await scan(page);
  await expect(ann.getByLabel('Room code')).toHaveValue('');
  for (const phone of [ann, cy]) {
    await phone.goto(next);
    await expect(phone.getByLabel('Room code')).toHaveValue(next.slice(-4));
  }
  await button(cy, 'Join').tap();
  await expect(heading(cy, 'You’re in, Cy!')).toBeVisible();
  cut = false;
  await expect(bo.getByText('The party that you were at is over')).toBeVisible();
});

test('a list too large for the socket is refused on the phone, which stays connected', async ({
  app,
  phones,
}) => {
  const { page: ann, frames } = await phones.join(await invite(app.page, 'Crazy Theory'), 'Ann');
  const { plan } = await app.request('party.status');
  await app.request('party.plan', { ...plan, options: { firstArchitect: 1 } });
  await startGame(app.page);
  // JSON spells each of these in six bytes.
  await theory.listField(ann).fill('\u0001'.repeat(12_000));
  await expect(ann.getByText('too large to send')).toBeVisible();
  await theory.listField(ann).fill('Cheese');
  await expect.poll(() => frames.join()).toContain('"text":"Cheese"');
});
