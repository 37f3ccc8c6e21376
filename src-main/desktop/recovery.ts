// The route is in the address and the game is in the host, so a reload returns to the same position.
import { dialog, type BrowserWindow } from 'electron';
import { frozenText } from '@shared/text/desktop';

const MAX_RELOADS = 5;

/** It asks first, since the page may only be busy with a long export. */
async function offerReload(window: BrowserWindow): Promise<void> {
  const recovered = new AbortController();
  const withdraw = (): void => recovered.abort();
  window.once('responsive', withdraw);
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: frozenText.message,
    detail: frozenText.detail,
    buttons: [frozenText.reload, frozenText.wait],
    cancelId: 1,
    signal: recovered.signal,
  });
  window.off('responsive', withdraw);
  if (response === 0 && !window.isDestroyed()) window.webContents.forcefullyCrashRenderer();
}

/** Brings back a page that crashes or freezes. */
export function keepAlive(window: BrowserWindow): void {
  let reloads = 0;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || ++reloads > MAX_RELOADS) return;
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
  let offer: Promise<void> | null = null;
  window.on('unresponsive', () => void (offer ??= offerReload(window).finally(() => (offer = null))));
}
