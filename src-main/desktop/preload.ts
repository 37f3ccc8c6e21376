import { contextBridge, ipcRenderer, webFrame } from 'electron';
import type { HostEvent } from '@shared/contract';
import { EVENT_CHANNEL, REQUEST_CHANNEL, type DesktopApi } from '@shared/contract/ipc';

const api: DesktopApi = {
  request: (name, params) => ipcRenderer.invoke(REQUEST_CHANNEL, name, params),
  zoomFactor: () => webFrame.getZoomFactor(),
  listen(listener) {
    ipcRenderer.on(EVENT_CHANNEL, (_sender, event: HostEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('spareSeat', api);
