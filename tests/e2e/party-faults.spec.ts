import type { WebSocketRoute } from '@playwright/test';
import * as theory from '../../scripts/players/theory';
import { expect, expectAccessible, type App } from './support/app';
import { invite, scan, startGame, test, type Phones } from './support/phones';

/** Ann and Bo on phones and one bot, all writing their first lists. */
async function everyoneWriting(app: App, phones: Phones) {
  const url = await invite(app.page, 'Crazy Theory');
  const [ann, bo] = [await phones.join(url, 'Ann'), await phones.join(url, 'Bo')];
  const { plan } = (await app.request('party.status')) as { plan: object };
  await app.request('party.plan', { ...plan, options: { firstArchitect: 2 } });
  await app.page.getByRole('button', { name: 'Add a bot' }).click();
  await startGame(app.page, { fill: false });
  for (const { page } of [ann, bo]) await theory.listField(page).waitFor();
  return { url, ann, bo };
}

test('a guest joins by address and code, past a wrong code and a taken name', async ({ app, phones }) => {
  const { page } = app;
  const url = await invite(page, 'Generals');
  const ann = await phones.join(url, 'Ann');
  const { page: other } = await phones.open(
    `http://${await page.getByTestId('party-address').textContent()}`,
  );
  await other.getByLabel('Room code').fill('aaaa');
  await other.getByLabel('Your name').fill('ann');
  await other.keyboard.press('Enter');
  await expect(other.getByRole('alert')).toContainText('not the room code');
  await other.getByLabel('Room code').fill(await page.getByTestId('party-code').textContent());
  await other.getByRole('button', { name: 'Join' }).tap();
  await expect(other.getByRole('alert')).toContainText('already called Ann');
  await expectAccessible(other);
  await other.getByLabel('Your name').fill('<i>Ann</i> B');
  await other.getByRole('button', { name: 'Join' }).tap();
  await expect(page.getByRole('list', { name: 'Seats' })).toContainText('<i>Ann</i> B');
  await expectAccessible(ann.page);
  await expectAccessible(page);

  const opening = app.electron.waitForEvent('window');
  await page.getByRole('button', { name: 'Public window' }).click();
  const television = await opening;
  await page.getByLabel('Network').selectOption('127.0.0.1');
  await expect.poll(() => scan(television)).toBe(url.replace('party.test', '127.0.0.1'));
  await expectAccessible(television);
  await page.getByRole('button', { name: /Can’t connect/ }).click();
  await expect(page.getByRole('dialog')).toContainText(/firewall.*guest networks.*hotspot/);
  await page.keyboard.press('Escape');

  await startGame(page, { fill: false });
  await expect(television.getByTestId('table')).toBeVisible();
  await page.getByRole('button', { name: /^Party / }).click();
  await page.getByRole('button', { name: 'End the party' }).click();
  await page
    .getByRole('dialog', { name: 'End the party?' })
    .getByRole('button', { name: 'End the party' })
    .click();
  await expect(ann.page.getByRole('heading', { name: 'The party is over' })).toBeVisible();

  // The game outlives its party.
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('button', { name: 'Let bots play' }).click();
  await expect(page.getByTestId('table')).not.toHaveAttribute('data-step', '0');
});

test('a list survives a lost connection, a reload, a second tab and a killed host', async ({
  app,
  phones,
}) => {
  const { url, ann, bo } = await everyoneWriting(app, phones);
  const field = theory.listField(ann.page);
  const hostHas = (text: string) => expect.poll(() => ann.frames.join()).toContain(JSON.stringify({ text }));

  let cut = false;
  let line: WebSocketRoute;
  await ann.page.routeWebSocket(/socket/, (route) =>
    cut ? route.close() : void (line = route).connectToServer(),
  );
  await field.fill('Moon');
  await ann.page.reload();
  await expect(field).toHaveValue('Moon');

  cut = true;
  await line.close();
  await expect(ann.page.getByText('connection to the table is lost')).toBeVisible();
  await field.fill('Moon\nCheese');
  cut = false;
  await hostHas('Moon\nCheese');

  const tab = await ann.page.context().newPage();
  await tab.goto(url);
  await expect(theory.listField(tab)).toHaveValue('Moon\nCheese');
  await theory.listField(tab).fill('Moon\nCheese\nMouse');
  await hostHas('Moon\nCheese\nMouse');
  await tab.close();
  await ann.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(field).toHaveValue('Moon\nCheese\nMouse');

  // The keyboard takes half the screen.
  await field.tap();
  await ann.page.setViewportSize({ width: 360, height: 370 });
  await expect(field).toBeInViewport({ ratio: 0.99 });

  await theory.listField(bo.page).fill((await theory.listThrough(bo.page)).join('\n'));
  await expect(theory.button(bo.page, 'Hand in')).toBeEnabled();
  await app.restart();
  await expect(bo.page.getByText('connection to the table is lost')).toBeVisible();
  await theory.button(bo.page, 'Hand in').tap();
  await app.page.getByRole('link', { name: /^Continue/ }).click();
  await expect(theory.listField(bo.page)).toBeHidden();
  await expect(ann.page.getByText('connection to the table is lost')).toBeHidden();
  await expect(field).toHaveValue('Moon\nCheese\nMouse');
});

test('a bot takes over from a guest who drops, who takes the seat back, and a latecomer takes the bot’s', async ({
  app,
  phones,
}) => {
  const { page } = app;
  const { url, ann, bo } = await everyoneWriting(app, phones);
  await theory.playStep(ann.page);
  await bo.page.goto('about:blank');
  await expect(page.getByTestId('absence')).toContainText('Waiting for Bo’s phone');
  await expect(ann.page.getByText('Waiting for Bo’s phone')).toBeVisible();
  await expect(page.getByTestId('absence')).toBeVisible();
  await expectAccessible(page);
  const step = await page.getByTestId('table').getAttribute('data-step');
  await page.getByRole('button', { name: 'Let a bot take over' }).click();
  await expect(page.getByTestId('table')).not.toHaveAttribute('data-step', step);

  await bo.page.goto(url);
  await bo.page.getByRole('button', { name: 'Take my seat back' }).tap();
  await expect(bo.page.getByText('A bot is playing for you.')).toBeHidden();

  const late = await phones.join(url, 'Cy');
  await late.page.getByRole('button', { name: 'Ask for a seat' }).tap();
  await expectAccessible(late.page);
  await late.page.getByRole('dialog').getByRole('button').first().tap();
  await ann.page.goto('about:blank');
  await app.resize(1024, 640);
  const notices = page.locator('.notice-stack > *');
  await expect(notices.filter({ visible: true })).toHaveCount(2);
  const gapAboveTable = (notice: Element) =>
    document.querySelector('.theory').getBoundingClientRect().top - notice.getBoundingClientRect().bottom;
  expect(await notices.last().evaluate(gapAboveTable), 'notices cover nothing').toBeGreaterThanOrEqual(0);
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect(late.page.getByText('You have asked')).toBeHidden();
  await page.getByRole('button', { name: /^Party / }).click();
  await expect(page.getByLabel('Seat 2')).toHaveValue('phone:Bo');
  await expect(page.getByLabel('Seat 3')).toHaveValue('phone:Cy');
});

test('without a party, the host hands a seat to a bot and back, and can then invite', async ({
  app,
  phones,
}) => {
  const { page } = app;
  await app.settings({ name: 'Annabella Featherstone' });
  await app.quickPlay('theory');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Seats and phones' }).click();
  await page.getByLabel('Seat 1').selectOption('A bot');
  await expect(page.getByRole('dialog').getByText('Annabella Feather… (bot)')).toBeVisible();
  await page.getByLabel('Seat 1').selectOption('At this screen');
  await expect(page.getByRole('dialog').getByText('Annabella Featherstone', { exact: true })).toBeVisible();

  const lent = page.getByRole('dialog').getByRole('listitem').nth(1).locator('strong');
  const ownBot = await lent.textContent();
  await page.getByLabel('Seat 2').selectOption('At this screen');
  await expect(lent).toHaveText('Player 2');
  await page.reload();
  await page.getByRole('button', { name: 'Seats and phones' }).click();
  await page.getByLabel('Seat 2').selectOption('A bot');
  await expect(lent).toHaveText(ownBot);

  await page.getByRole('button', { name: 'Invite phones' }).click();
  const phone = await phones.join(await scan(page), 'Ann');
  await expect(phone.page.getByText('The game will go on in a moment.')).toBeVisible();
  await page.getByLabel('Seat 1').selectOption('Ann’s phone');
  await expect(phone.page.getByText('You have asked')).toBeHidden();
});
