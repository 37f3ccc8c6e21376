import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { app, BrowserWindow, ipcMain, Menu } from 'electron';
import type { HostEvent } from '@shared/contract';
import { EVENT_CHANNEL, REQUEST_CHANNEL } from '@shared/contract/ipc';
import { refuse } from '@shared/result';
import { hostText } from '@shared/text/host';
import { findHome } from '../storage/home';
import { APP_URL, declareAppScheme, serveAppScheme } from './app-protocol';
import { chromiumFolder } from './chromium-folder';
import { installMenu } from './menu';
import { readPlacement, savePlacement } from './placement';
import type { DesktopSession } from './session';
import { openMainWindow } from './windows';

function saveMemory(): void {
  // The window shows no remote content, so the network and audio services need no processes of their own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  // Left to itself, V8 lets 200 MB of old tables pile up. Avoid --optimize-for-size: pages froze with it.
  // Without the floor of 20 MB, a small heap would be collected whole at every turn, in the middle of a click.
  app.commandLine.appendSwitch(
    'js-flags',
    '--heap-growing-percent=20 --initial-old-space-size=20 --max-semi-space-size=2',
  );
  // That comes too late for this process, whose nursery would go on doubling to 64 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
}

function start(home: string): void {
  serveAppScheme();
  installMenu((data) => window.webContents.send(EVENT_CHANNEL, { event: 'menu', data } satisfies HostEvent));
  const window = openMainWindow(readPlacement(home), (placement) => savePlacement(home, placement));
  // This thread also serves the page, so the host loads only once that has its script, and while it draws.
  let session: Promise<DesktopSession> | undefined;
  const openSession = (): Promise<DesktopSession> =>
    (session ??= import('./session').then(({ DesktopSession }) => new DesktopSession()));

  ipcMain.handle(REQUEST_CHANNEL, async ({ sender, senderFrame }, name: unknown, params: unknown) => {
    const from = BrowserWindow.fromWebContents(sender);
    const trusted = senderFrame === sender.mainFrame && senderFrame.url.startsWith(APP_URL);
    return from && trusted
      ? (await openSession()).request(from, name, params)
      : refuse('forbidden', hostText.hostOnly);
  });

  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  window.on('closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.resolve(session?.then((open) => open.close())).finally(() => app.exit());
  });
}

const home = findHome();
// The single-instance lock lives here too, so there is one window for each data folder.
app.setPath('userData', chromiumFolder(home));
if (app.requestSingleInstanceLock()) {
  // Saves Electron from building its default menu.
  Menu.setApplicationMenu(null);
  declareAppScheme();
  saveMemory();
  // Chromium paints with half the cores, and one thread is slow to redraw a table without a GPU.
  if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2');
  void app.whenReady().then(() => start(home));
} else {
  app.quit();
}
