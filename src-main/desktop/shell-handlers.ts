import { extname, join } from 'node:path';
import { app, clipboard, dialog, type BrowserWindow } from 'electron';
import { accept, type Result } from '@shared/result';
import type { Handlers } from '../service/service';
import { onDisk, writeAtomically } from '../storage/disk';

async function saveAs(window: BrowserWindow, name: string, bytes: Uint8Array): Promise<Result<boolean>> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), name),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (canceled) return accept(false);
  const written = onDisk(() => writeAtomically(filePath, bytes));
  return written.ok ? accept(true) : written;
}

/** The requests that need a window. */
export function shellHandlers(
  window: BrowserWindow,
  openPublic: (tableId: string | undefined) => void,
): Handlers {
  return {
    'shell.saveFile': ({ name, bytes }) => saveAs(window, name, bytes),
    'shell.savePdf': async ({ name }) => {
      const options = { printBackground: true, preferCSSPageSize: true, pageSize: 'A4' } as const;
      return saveAs(window, name, await window.webContents.printToPDF(options));
    },
    'shell.copyText': async ({ text }) => {
      // A promise from Electron 44 on.
      await clipboard.writeText(text);
      return accept(null);
    },
    'shell.publicWindow': ({ id }) => {
      openPublic(id);
      return accept(null);
    },
  };
}
