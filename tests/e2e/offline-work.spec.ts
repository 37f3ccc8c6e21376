import type { Page, WebSocketRoute } from '@playwright/test';
import { playStep as playGenerals } from '../../scripts/players/generals';
import * as theory from '../../scripts/players/theory';
import { bot, expect, expectAccessible, playOnce, type App } from './support/app';
import { invite, startGame, test, type Phones } from './support/phones';

/** A phone's line: `cut` is noticed at once, while a `dead` one still looks open. */
async function lineOf(page: Page) {
  let state: 'open' | 'cut' | 'dead' | 'deaf' = 'open';
  let socket: WebSocketRoute;
  await page.routeWebSocket(/socket/, (route) => {
    if (state !== 'open') return void route.close();
    const server = (socket = route).connectToServer();
    route.onMessage((message) => state !== 'dead' && server.send(message));
    server.onMessage((message) => state === 'open' && route.send(message));
  });
  await page.reload();
  return {
    async set(to: typeof state) {
      const from = state;
      state = to;
      if (to === 'cut' || (to === 'open' && from !== 'cut')) await socket.close();
      if (to === 'cut') await expect(page.getByText('connection to the table is lost')).toBeVisible();
    },
  };
}

async function oneGuest(app: App, phones: Phones, game: string, options: object) {
  const url = await invite(app.page, game);
  const { page } = await phones.join(url, 'Ann');
  const line = await lineOf(page);
  const { plan } = await app.request('party.status');
  await app.request('party.plan', { ...plan, options });
  const id = await startGame(app.page);
  return { url, id, page, line };
}

const writing = (app: App, phones: Phones) => oneGuest(app, phones, 'Crazy Theory', { firstArchitect: 1 });
const handedIn = ({ page }: App) => expect(page.locator('.theory')).toHaveAttribute('data-phase', 'read');

test('what is typed without a connection outlasts its tab', async ({ app, phones }) => {
  const { url, page, line } = await writing(app, phones);
  await theory.listField(page).waitFor();
  await line.set('cut');
  await theory.listField(page).fill('Moon\nCheese');
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(url);
  await expect(theory.listField(tab)).toHaveValue('Moon\nCheese');
});

for (const loss of ['cut', 'dead'] as const) {
  test(`a list handed in on a ${loss} line is given back if it comes too late`, async ({ app, phones }) => {
    const { id, page, line } = await writing(app, phones);
    const list = (await theory.listThrough(page)).join('\n');
    await line.set(loss);
    await theory.listField(page).fill(list);
    await theory.button(page, 'Hand in').tap();
    // A change made now would be lost, so the list can no longer be changed.
    await expect(page.getByRole('heading', { name: 'Your move is on its way' })).toBeVisible();
    await expect(page.locator('.table-area')).toHaveAttribute('inert');
    await app.request('table.seat', { id, seat: 0, occupant: bot('plain', 'Stand-in') });
    await expect(app.page.locator('.theory')).not.toHaveAttribute('data-phase', 'write');
    await app.request('table.pause', { id, paused: true });
    await app.request('party.give', { seat: 0, name: 'Ann' });
    await line.set('open');

    const notice = page.getByRole('dialog', { name: 'This arrived too late' });
    await expect(notice).toContainText(list);
    await expectAccessible(page);
    await page.reload();
    await notice.getByRole('button', { name: 'Back to the game' }).tap();
    await expect(notice).toBeHidden();
  });
}

test('a list whose answer was lost is not called late', async ({ app, phones }) => {
  const { page, line } = await writing(app, phones);
  const list = (await theory.listThrough(page)).join('\n');
  await line.set('deaf');
  await theory.listField(page).fill(list);
  await theory.button(page, 'Hand in').tap();
  await handedIn(app);
  await line.set('open');
  await playOnce(page, async () => {
    await theory.button(page, 'Show the rest').tap();
  });
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByTestId('toasts')).toBeEmpty();
});

test('orders given without a connection are not called sent', async ({ app, phones }) => {
  const { page, line } = await oneGuest(app, phones, 'Generals', { starter: 0 });
  await playOnce(page, playGenerals);
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'take');
  await line.set('cut');
  for (const verb of [/^Take the/, /^Give the/]) await page.getByRole('button', { name: verb }).first().tap();
  await expect(page.locator('[data-stage]')).toContainText('Your orders have not reached the table');
  await line.set('open');
  await expect(page.locator('.generals')).toHaveAttribute('data-turns', /[1-9]/);
});
