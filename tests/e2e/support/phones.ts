import { type Browser, type Page } from '@playwright/test';
import { launchBrowser, PARTY_ENV, PHONE } from '../../../scripts/launch-browser';
import { expect, test as base, type App } from './app';

export interface Phone {
  name: string;
  page: Page;
  /** Every WebSocket message that it was sent. */
  frames: string[];
}

/** Phone-sized Chromium pages, each with storage of its own. */
export class Phones {
  readonly errors: string[] = [];

  constructor(readonly browser: Browser) {}

  watch(page: Page) {
    const frames: string[] = [];
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const isFault = message.type() === 'error' && !/WebSocket connection|net::ERR_/.test(message.text());
      if (isFault) this.errors.push(message.text());
    });
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
    );
    return frames;
  }

  async open(url: string, name = ''): Promise<Phone> {
    const page = await (await this.browser.newContext({ ...PHONE, reducedMotion: 'reduce' })).newPage();
    const frames = this.watch(page);
    await page.goto(url);
    return { name, page, frames };
  }

  async join(url: string, name: string) {
    const phone = await this.open(url, name);
    await phone.page.getByLabel('Your name').fill(name);
    await phone.page.getByRole('button', { name: 'Join' }).tap();
    await expect(phone.page.getByLabel('Your name')).toBeHidden();
    return phone;
  }
}

export const test = base.extend<{ phones: Phones }, { chromium: Browser }>({
  appEnv: [PARTY_ENV, { option: true }],
  chromium: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  phones: async ({ chromium }, use) => {
    const phones = new Phones(chromium);
    await use(phones);
    for (const context of chromium.contexts()) await context.close();
    expect(phones.errors).toEqual([]);
  },
});

/** The address in the QR code on this page. */
export async function scan(page: Page) {
  const label = await page.getByRole('img', { name: /^QR code for/ }).getAttribute('aria-label');
  return label.replace('QR code for ', '');
}

/** Presses Invite on the home screen, picks a game, and gives the address to join at. */
export async function invite(page: Page, game: string) {
  await page.getByRole('button', { name: 'Invite phones' }).click();
  await page.getByRole('radio', { name: game }).check();
  await expect(page.getByTestId('lobby').locator('label:has(:checked)')).toContainText(game);
  return scan(page);
}

export async function startGame(page: Page, { fill = true } = {}) {
  if (fill) {
    const spare = page.getByText('Spare seat', { exact: true });
    const before = await spare.count();
    await page.getByRole('button', { name: 'Fill with bots' }).click();
    await expect(spare).not.toHaveCount(before);
  }
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.getByTestId('table')).toBeVisible();
  return page.url().split('/').at(-1);
}

/** Starts to record every event and reply that the app's windows are sent. */
export async function recordWindows(app: App) {
  await app.electron.evaluate(({ ipcMain, webContents }) => {
    const frames = (globalThis.recorded = []);
    const contents = Object.getPrototypeOf(webContents.getAllWebContents()[0]);
    const { send } = contents;
    contents.send = function (channel, event) {
      frames.push(JSON.stringify(event));
      return send.call(this, channel, event);
    };
    // Electron has no public way to wrap a handler.
    for (const [channel, handle] of ipcMain['_invokeHandlers']) {
      ipcMain['_invokeHandlers'].set(channel, async (...request) => {
        const result = await handle(...request);
        frames.push(JSON.stringify({ result }));
        return result;
      });
    }
  });
  return (): Promise<string[]> => app.electron.evaluate(() => globalThis.recorded);
}

const standingOf = (page: Page) =>
  page.evaluate(() => {
    const { step, due } = document.querySelector<HTMLElement>('[data-testid=table]')?.dataset ?? {};
    const over = document.querySelector('[data-testid=game-over]') !== null;
    return { step: Number(step ?? -1), due: due === 'true', over };
  });

/** Moves for whichever screen is due, until the game is over on all of them. */
export async function playTogether(players: { page: Page }[], playStep: (page: Page) => Promise<unknown>) {
  for (;;) {
    let next: { page: Page; step: number } | 'over' | undefined;
    const look = async () => {
      const standings = await Promise.all(players.map(({ page }) => standingOf(page)));
      const mover = standings.findIndex(({ due }) => due);
      // A screen that lags may still show a question that someone else has answered.
      const inStep = standings.every(({ step }) => step === standings[0].step);
      if (inStep && mover >= 0) next = { page: players[mover].page, step: standings[mover].step };
      else if (standings.every(({ over }) => over)) next = 'over';
      return next !== undefined;
    };
    await expect.poll(look, { intervals: [20] }).toBe(true);
    if (next === 'over') return;
    await playStep(next.page);
    await expect(next.page.getByTestId('table')).not.toHaveAttribute('data-step', String(next.step));
  }
}
