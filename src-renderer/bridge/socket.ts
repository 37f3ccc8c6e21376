import { ref } from 'vue';
import type { HostEvent } from '@shared/contract';
import { refuse, type Result } from '@shared/result';
import { appText } from '@shared/text/app';
import type { Transport } from './transport';

const RETRY_MS = 1000;

/** The host's token, taken out of the address so that it is not shown to the room, and kept for this tab. */
export function claimHostToken(): string | null {
  const given = new URLSearchParams(location.search).get('token');
  if (given) {
    sessionStorage.setItem('host-token', given);
    history.replaceState(null, '', `/${location.hash}`);
  }
  return sessionStorage.getItem('host-token');
}

export function socketTransport(token: string | null): Transport {
  const online = ref(true);
  const listeners: ((event: HostEvent) => void)[] = [];
  const awaiting = new Map<number, (result: Result<unknown>) => void>();
  const unsent: string[] = [];
  let lastId = 0;
  let socket: WebSocket;

  function connect(): void {
    socket = new WebSocket(`ws://${location.host}/socket?token=${encodeURIComponent(token ?? '')}`);
    socket.onopen = () => {
      for (const message of unsent.splice(0)) socket.send(message);
      online.value = true;
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as HostEvent | { id: number; result: Result<unknown> };
      if ('event' in message) return listeners.forEach((listener) => listener(message));
      awaiting.get(message.id)?.(message.result);
      awaiting.delete(message.id);
    };
    socket.onclose = () => {
      online.value = false;
      unsent.length = 0;
      for (const settle of awaiting.values()) settle(refuse('offline', appText.offline));
      awaiting.clear();
      setTimeout(connect, RETRY_MS);
    };
  }

  connect();
  return {
    online,
    listen: (listener) => listeners.push(listener),
    request: (name, params) =>
      new Promise((settle) => {
        awaiting.set(++lastId, settle);
        const message = JSON.stringify({ id: lastId, name, params });
        if (socket.readyState === WebSocket.OPEN) socket.send(message);
        else unsent.push(message);
      }),
  };
}
