import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { startAbsentOllama } from '../../../tests/support/absent-ollama';
import { launchElectron } from '../../launch-app';
import { build, hasDisplay } from '../../setup/commands';
import { ensureElectron, installedElectron } from '../../setup/electron';
import { displayPackages, ELECTRON_PACKAGES, ensureSystemPackages } from '../../setup/system-packages';

export const SPARE_SEAT = '.';
export const EMPTY_APP = 'scripts/bench/window/empty-app/main.mjs';

export interface OpenWindow {
  electron: ElectronApplication;
  page: Page;
  /** From the start of the process to a first button that can be pressed. */
  launchMs: number;
}

export interface Desktop {
  /** A new data folder, removed afterwards. */
  newHome(): string;
  open(entry: string, home: string): Promise<OpenWindow>;
}

async function startDisplay(): Promise<{ variables: Record<string, string>; stop(): void }> {
  if (hasDisplay()) return { variables: {}, stop() {} };
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp']);
  const [number] = (await once(server.stdout, 'data')) as [Buffer];
  return { variables: { DISPLAY: `:${String(number).trim()}` }, stop: () => void server.kill() };
}

/** Builds the app, and gives `work` the means to open real windows. */
export async function withDesktop(work: (desktop: Desktop) => Promise<void>): Promise<void> {
  ensureSystemPackages([...ELECTRON_PACKAGES, ...displayPackages()]);
  if (!installedElectron() && !ensureElectron()) return console.log('Skipped: there is no Electron runtime.');
  build();
  const [display, ollama] = await Promise.all([startDisplay(), startAbsentOllama()]);
  const homes = mkdtempSync(join(tmpdir(), 'spare-seat-bench-'));
  try {
    await work({
      newHome: () => mkdtempSync(join(homes, 'home-')),
      async open(entry, home) {
        const started = performance.now();
        const electron = await launchElectron(entry, {
          ...display.variables,
          SPARE_SEAT_HOME: home,
          OLLAMA_HOST: ollama.host,
        });
        const page = await electron.firstWindow();
        await page.waitForFunction(() =>
          [...document.querySelectorAll('button')].some((button) => button.innerText.includes('Quick play')),
        );
        return { electron, page, launchMs: performance.now() - started };
      },
    });
  } finally {
    display.stop();
    ollama.close();
    rmSync(homes, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function request<T>(page: Page, name: string, params: object): Promise<T> {
  const result = await page.evaluate((call) => window.spareSeat?.request(call.name, call.params), {
    name,
    params,
  });
  if (!result?.ok) throw new Error(`${name}: ${result?.error.message}`);
  return result.value as T;
}

export async function openTable(page: Page, setup: object): Promise<string> {
  const { id } = await request<{ id: string }>(page, 'table.create', setup);
  await page.evaluate(`location.hash = '/table/${id}'`);
  await page.getByTestId('table').waitFor();
  return id;
}

export async function goHome(page: Page): Promise<void> {
  await page.evaluate(`location.hash = '/'`);
  await page.getByTestId('table').waitFor({ state: 'detached' });
}
