import { nativeTheme, type BrowserWindow } from 'electron';
import type { HostEvent } from '@shared/contract';
import { EVENT_CHANNEL } from '@shared/contract/ipc';
import type { Result } from '@shared/result';
import { hostCaller, type Caller, type Connection } from '../service/service';
import { startHost } from '../host/start';
import { shellHandlers } from './shell-handlers';
import { stayAwake } from './stay-awake';
import { openPublicWindow } from './windows';

/** The host, and each window's connection to it. */
export class DesktopSession {
  private readonly host = startHost();
  private readonly connections = new Map<BrowserWindow, Connection>();
  private readonly publicWindows = new WeakSet<BrowserWindow>();

  constructor() {
    nativeTheme.themeSource = this.host.basics.settings.current.theme;
  }

  request(window: BrowserWindow, name: unknown, params: unknown): Promise<Result<unknown>> {
    return (this.connections.get(window) ?? this.connect(window)).request(name, params);
  }

  close(): Promise<void> {
    return this.host.close();
  }

  private connect(window: BrowserWindow): Connection {
    const send = (event: HostEvent): void => {
      if (event.event === 'settings') nativeTheme.themeSource = event.data.theme;
      if (event.event === 'party') stayAwake(event.data !== null);
      if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event);
    };
    const caller: Caller = this.publicWindows.has(window)
      ? { ...hostCaller(send), holds: (_table, viewer) => viewer === null }
      : hostCaller(send);
    const openPublic = (id: string | undefined): void =>
      void this.publicWindows.add(openPublicWindow(window, id));
    const connection = this.host.connect(caller, shellHandlers(window, openPublic));
    this.connections.set(window, connection);
    window.once('closed', () => {
      this.connections.delete(window);
      connection.close();
    });
    return connection;
  }
}
