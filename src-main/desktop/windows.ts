import {
  BrowserWindow,
  nativeTheme,
  screen,
  type BrowserWindowConstructorOptions,
  type Rectangle,
} from 'electron';
import { projectPath, resourcePath } from '../resources';
import { APP_URL } from './app-protocol';
import { keepAlive } from './recovery';

const MIN_SIZE = { width: 1024, height: 640 };
const FIRST_SIZE = { width: 1280, height: 800 };

export interface Placement extends Rectangle {
  maximized: boolean;
}

function openWindow(route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Spare Seat',
    icon: resourcePath('icons', 'icon.png'),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17140f' : '#f6f0e3',
    ...FIRST_SIZE,
    ...options,
    webPreferences: {
      preload: projectPath('out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  keepAlive(window);
  void window.loadURL(APP_URL + route).catch(() => {});
  return window;
}

/** A remembered place may be on a monitor that is no longer there. */
function isOnScreen(bounds: Rectangle): boolean {
  const area = screen.getDisplayMatching(bounds).workArea;
  const [x, y] = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
  return x > area.x && x < area.x + area.width && y > area.y && y < area.y + area.height;
}

export function openMainWindow(
  last: Placement | null,
  remember: (placement: Placement) => void,
): BrowserWindow {
  const bounds =
    last && isOnScreen(last) ? { x: last.x, y: last.y, width: last.width, height: last.height } : {};
  const window = openWindow('', bounds);
  if (last?.maximized) window.maximize();
  window.on('close', () => remember({ ...window.getNormalBounds(), maximized: window.isMaximized() }));
  return window;
}

/** A window for the television. It fills another display where there is one. */
export function openPublicWindow(beside: BrowserWindow, tableId: string | undefined): BrowserWindow {
  const own = screen.getDisplayMatching(beside.getBounds());
  const other = screen.getAllDisplays().find((display) => display.id !== own.id);
  return openWindow(`#/public/${tableId ?? ''}`, {
    autoHideMenuBar: true,
    ...(other && { ...other.workArea, fullscreen: true }),
  });
}
