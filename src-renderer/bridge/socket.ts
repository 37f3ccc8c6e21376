import { ref } from 'vue';
import type { HostEvent, RequestName } from '@shared/contract';
import { CLOSED_FOR_ANOTHER_TAB, CLOSED_FOR_GOOD, PING, PONG } from '@shared/contract/socket';
import { accept, refuse, type Result } from '@shared/result';
import { appText } from '@shared/text/app';
import { stash } from './stash';
import { MOVED_ON, type Transport } from './transport';

const RETRY_MS = { first: 250, last: 2000 };
const PING_EVERY_MS = 5000;
const PATIENCE_MS = { usual: 10_000, afterWaking: 2000 };

/** These name what they answer, so they act once however often they are sent. They wait out a lost connection. */
const REPEATABLE: readonly string[] = ['table.act', 'party.join'] satisfies RequestName[];

const hostToken = stash('sessionStorage', 'host-token');
/** It outlives the tab, since a phone's browser discards tabs freely. */
export const guestToken = stash('localStorage', 'guest-token');

/** The host's token, taken out of the address so that it is not shown to the room, and kept for this tab. */
export function claimHostToken(): string | null {
  const given = new URLSearchParams(location.search).get('token');
  if (given) {
    hostToken.write(given);
    history.replaceState(null, '', `/${location.hash}`);
  }
  return hostToken.read();
}

interface Request {
  name: string;
  text: string;
  timesSent: number;
  settle(result: Result<unknown>): void;
}

/** Reaches the host over a WebSocket that mends itself: as the host where there is a `token`, or else as a guest. */
export function socketTransport(token: string | null): Transport {
  const online = ref(true);
  const listeners: ((event: HostEvent) => void)[] = [];
  const requests = new Map<number, Request>();
  let lastId = 0;
  let socket: WebSocket | null = null;
  let finished = false;
  let retryMs = RETRY_MS.first;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  function expectWord(withinMs: number | null): void {
    clearTimeout(deadline);
    deadline = withinMs === null ? undefined : setTimeout(lose, withinMs);
  }

  function transmit(request: Request): void {
    if (socket?.readyState !== WebSocket.OPEN) return;
    request.timesSent++;
    socket.send(request.text);
  }

  function receive(text: string): void {
    expectWord(null);
    if (text === PONG) return;
    const message = JSON.parse(text) as HostEvent | { id: number; result: Result<unknown> };
    if ('event' in message) return listeners.forEach((listener) => listener(message));
    const { id, result } = message;
    const request = requests.get(id);
    requests.delete(id);
    // The move got through the first time, and only its reply was lost.
    const echo = request && request.timesSent > 1 && !result.ok && MOVED_ON.includes(result.error.code);
    request?.settle(echo ? accept(null) : result);
  }

  function connect(): void {
    clearTimeout(retry);
    const proof = encodeURIComponent(token ?? guestToken.read() ?? '');
    socket = new WebSocket(`ws://${location.host}/socket?token=${proof}`);
    socket.onopen = () => {
      expectWord(null);
      retryMs = RETRY_MS.first;
      requests.forEach(transmit);
      online.value = true;
    };
    socket.onmessage = ({ data }) => receive(data as string);
    socket.onclose = ({ code }) => lose(code);
    expectWord(PATIENCE_MS.usual);
  }

  /** Does not wait for the socket to close, which takes minutes on a dead line. */
  function lose(code?: number): void {
    expectWord(null);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
    finished = code === CLOSED_FOR_GOOD;
    online.value = finished;
    for (const [id, request] of requests) {
      if (REPEATABLE.includes(request.name)) continue;
      requests.delete(id);
      request.settle(refuse('offline', appText.offline));
    }
    // A tab that made way for another comes back when it is next looked at.
    if (finished || code === CLOSED_FOR_ANOTHER_TAB) return;
    retry = setTimeout(connect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, RETRY_MS.last);
  }

  function ping(withinMs: number): void {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(PING);
    expectWord(withinMs);
  }

  const revive = (): void => void (socket || finished || connect());

  /** After sleep, a socket can look open when its other end is long gone. */
  function wake(): void {
    if (document.hidden) return;
    ping(PATIENCE_MS.afterWaking);
    revive();
  }

  setInterval(() => deadline === undefined && ping(PATIENCE_MS.usual), PING_EVERY_MS);
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  addEventListener('pointerdown', revive);
  addEventListener('focus', revive);
  connect();

  return {
    online,
    listen: (listener) => listeners.push(listener),
    request: (name, params) =>
      new Promise((settle) => {
        const request = { name, text: JSON.stringify({ id: ++lastId, name, params }), timesSent: 0, settle };
        requests.set(lastId, request);
        transmit(request);
      }),
  };
}
