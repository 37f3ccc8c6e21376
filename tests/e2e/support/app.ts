import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { launchElectron } from '../../../scripts/launch-app';

export { bot, person } from '../../support/occupants';
export { expect };

/** Spare Seat in real Electron, on a data folder of its own. */
export class App {
  readonly home = mkdtempSync(join(tmpdir(), 'spare-seat-e2e-'));
  readonly errors: string[] = [];
  electron: ElectronApplication;
  page: Page;

  constructor(private readonly env: Record<string, string> = {}) {
    writeFileSync(
      join(this.home, 'settings.json'),
      JSON.stringify({ version: 1, data: { pace: 'instant', sound: false } }),
    );
  }

  async launch() {
    this.electron = await launchElectron('.', {
      SPARE_SEAT_HOME: this.home,
      SPARE_SEAT_SEED: '1',
      ...this.env,
    });
    this.page = await this.electron.firstWindow();
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    await expect(this.page.getByRole('heading', { name: 'Spare Seat' })).toBeVisible();
    // Tests share a display, and another's window opening under its real pointer would end a hover in this one.
    await this.withWindow(this.page, (own) => own.setIgnoreMouseEvents(true));
  }

  /** Kills the app, as a crash would, and opens it again. */
  async restart() {
    const closed = this.electron.waitForEvent('close');
    // On Windows, Playwright's own process is only a shell around Electron.
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await closed;
    await this.launch();
  }

  async dispose() {
    await this.electron?.close();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async request(name: string, params: object = {}) {
    const result = await this.page.evaluate((call) => window.spareSeat.request(call.name, call.params), {
      name,
      params,
    });
    if (result.ok === false) throw new Error(result.error.message);
    return result.value as ReturnType<typeof JSON.parse>;
  }

  settings(changes: object) {
    return this.request('settings.change', changes);
  }

  async go(route: string) {
    await this.page.evaluate((hash) => (location.hash = hash), route);
  }

  async openTable(setup: object) {
    const { id } = await this.request('table.create', setup);
    await this.go('/');
    await expect(this.page.getByTestId('table')).toBeHidden();
    await this.go(`/table/${id}`);
    await expect(this.page.getByTestId('table')).toBeVisible();
    return id;
  }

  async quickPlay(game: string) {
    await this.page.locator(`[data-game=${game}]`).getByRole('button', { name: 'Quick play' }).click();
    await expect(this.page.getByTestId('table')).toBeVisible();
  }

  /** Runs a function in the main process, with a page's BrowserWindow. Playwright's own way can lose its reply. */
  async withWindow(page: Page, call: (window, value) => unknown, value?: unknown) {
    const session = await page.context().newCDPSession(page);
    const { targetInfo } = await session.send('Target.getTargetInfo');
    await session.detach();
    await this.electron.evaluate(
      ({ BrowserWindow, webContents }, [id, source, given]) =>
        eval(source)(BrowserWindow.fromWebContents(webContents.fromDevToolsTargetId(id)), given),
      [targetInfo.targetId, String(call), value] as const,
    );
  }

  async resize(width: number, height: number) {
    await this.withWindow(
      this.page,
      (own, size) => {
        own.setMinimumSize(1, 1);
        own.setMenuBarVisibility(false);
        own.setContentSize(size.width, size.height);
      },
      { width, height },
    );
    await this.page.setViewportSize({ width, height });
  }

  /** Answers save dialogs with a path in the data folder, and returns it. */
  async saveTo(fileName: string) {
    const filePath = join(this.home, fileName);
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    }, filePath);
    return filePath;
  }
}

export const test = base.extend<{ app: App; appEnv: Record<string, string> }>({
  appEnv: [{}, { option: true }],
  app: async ({ appEnv }, use) => {
    const app = new App(appEnv);
    try {
      await app.launch();
      await use(app);
    } finally {
      await app.dispose();
    }
    expect(app.errors).toEqual([]);
  },
});

/** Waits until input counts again after a change. A locator's `click` waits by itself; raw keys and touches do not. */
export const settled = (page: Page) => expect(page.locator('[data-settling], .input-shield')).toHaveCount(0);

/** Waits for the page's next duty and says what it is. */
export async function nextDuty(page: Page): Promise<'over' | 'curtain' | 'move'> {
  const selectors = {
    over: '[data-testid=game-over]',
    curtain: '[data-testid=curtain]',
    move: '[data-due=true]',
  };
  const duty = await page.waitForFunction(
    (all) => Object.entries(all).find(([, selector]) => document.querySelector(selector))?.[0],
    selectors,
  );
  return (await duty.jsonValue()) as keyof typeof selectors;
}

/** Lifts a curtain or makes one move, and returns false once the game is over. */
export async function playOnce(page: Page, playStep: (page: Page) => Promise<unknown>) {
  const duty = await nextDuty(page);
  if (duty === 'over') return false;
  if (duty === 'curtain') {
    await page.getByTestId('curtain').getByRole('button').first().click();
    await expect(page.getByTestId('curtain')).toBeHidden();
    return true;
  }
  const step = await page.getByTestId('table').getAttribute('data-step');
  await playStep(page);
  await expect(page.getByTestId('table')).not.toHaveAttribute('data-step', step);
  return true;
}

export async function playToTheEnd(page: Page, playStep: (page: Page) => Promise<unknown>) {
  while (await playOnce(page, playStep));
}

async function graveViolations(page: Page) {
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !globalThis.axe))
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  // Text that is still fading in has too little contrast, so the screen is judged once it has settled.
  await expect.poll(() => graveViolations(page)).toEqual([]);
}
