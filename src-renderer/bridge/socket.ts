import { ref } from 'vue';
import type { HostEvent, RequestName } from '@shared/contract';
import {
  CLOSED_FOR_ANOTHER_TAB,
  CLOSED_FOR_GOOD,
  MAX_GUEST_MESSAGE_BYTES,
  MAX_HOST_MESSAGE_BYTES,
  PING,
  PONG,
  type Admission,
} from '@shared/contract/socket';
import { refuse, type Result } from '@shared/result';
import { connectionText } from '@shared/text/connection';
import { guestToken } from './tokens';
import type { Link, Transport } from './transport';

const RETRY_MS = { first: 250, last: 2000 };
const PING_EVERY_MS = 5000;
const PATIENCE_MS = { usual: 10_000, afterWaking: 2000 };
/** How long an outage is taken for a hiccup. */
const HICCUP_MS = 15_000;

/** These name what they answer, so they act once however often they are sent. They wait out a lost connection. */
const REPEATABLE: readonly string[] = ['table.act', 'party.join'] satisfies RequestName[];

const notSent = refuse('offline', connectionText.notSent);

interface Request {
  name: string;
  text: string;
  settle(result: Result<unknown>): void;
}

/** Reaches the host over a WebSocket that mends itself: as the host where there is a `token`, or else as a guest. */
export function socketTransport(token: string | null): Transport {
  const link = ref<Link>('up');
  const maxBytes = token ? MAX_HOST_MESSAGE_BYTES : MAX_GUEST_MESSAGE_BYTES;
  const listeners: ((event: HostEvent) => void)[] = [];
  const requests = new Map<number, Request>();
  let lastId = 0;
  let socket: WebSocket | null = null;
  let attemptOver = (): void => {};
  let hiccup: ReturnType<typeof setTimeout> | undefined;
  let retryMs = RETRY_MS.first;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  function expectWord(withinMs: number | null): void {
    clearTimeout(deadline);
    deadline = withinMs === null ? undefined : setTimeout(lose, withinMs);
  }

  function transmit(request: Request): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(request.text);
  }

  function receive(text: string): void {
    expectWord(null);
    if (text === PONG) return;
    const message = JSON.parse(text) as HostEvent | { id: number; result: Result<unknown> };
    if ('event' in message) return listeners.forEach((listener) => listener(message));
    const { id, result } = message;
    const request = requests.get(id);
    requests.delete(id);
    request?.settle(result);
  }

  const proof = (): string => `token=${encodeURIComponent(token ?? guestToken.read() ?? '')}`;
  const isFinal = (): boolean => link.value === 'ended' || link.value === 'refused';

  function become(now: Link): void {
    clearTimeout(hiccup);
    link.value = now;
    if (now === 'retrying') hiccup = setTimeout(() => become('unreachable'), HICCUP_MS);
    if (isFinal()) abandon(() => true);
  }

  function abandon(isLost: (request: Request) => boolean): void {
    for (const [id, request] of requests) if (isLost(request) && requests.delete(id)) request.settle(notSent);
  }

  function connect(): void {
    clearTimeout(retry);
    socket = new WebSocket(`ws://${location.host}/socket?${proof()}`);
    socket.onopen = () => {
      expectWord(null);
      retryMs = RETRY_MS.first;
      requests.forEach(transmit);
      become('up');
      attemptOver();
    };
    socket.onmessage = ({ data }) => receive(data as string);
    socket.onclose = ({ code }) => lose(code);
    expectWord(PATIENCE_MS.usual);
  }

  /** Does not wait for the socket to close, which takes minutes on a dead line. */
  function hangUp(): void {
    clearTimeout(retry);
    expectWord(null);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
    attemptOver();
    abandon(({ name }) => !REPEATABLE.includes(name));
  }

  function lose(code?: number): void {
    hangUp();
    if (code === CLOSED_FOR_GOOD) return become('ended');
    if (code === CLOSED_FOR_ANOTHER_TAB) return become('elsewhere');
    if (link.value !== 'retrying' && link.value !== 'unreachable') become('retrying');
    // A guest whose token is no good is let in as a stranger, so only a host can be refused.
    if (token) void stopIfRefused();
    retry = setTimeout(connect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, RETRY_MS.last);
  }

  async function stopIfRefused(): Promise<void> {
    const admission = await fetch(`/admission?${proof()}`, { signal: AbortSignal.timeout(RETRY_MS.last) })
      .then((response) => response.json() as Promise<Admission>)
      .catch(() => null);
    if (admission?.refusal !== 403) return;
    hangUp();
    become('refused');
  }

  function ping(withinMs: number): void {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(PING);
    expectWord(withinMs);
  }

  /** A tab that made way for another comes back when it is next looked at. */
  const revive = (): void => void (socket || isFinal() || connect());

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
    link,
    reconnect() {
      hangUp();
      if (link.value === 'up' || isFinal()) become('retrying');
      connect();
      return new Promise((resolve) => (attemptOver = resolve));
    },
    listen: (listener) => listeners.push(listener),
    request: (name, params) =>
      new Promise((settle) => {
        const request = { name, text: JSON.stringify({ id: ++lastId, name, params }), settle };
        if (isFinal()) return settle(notSent);
        // The host would close the socket, and a move would then be sent again for ever.
        if (new Blob([request.text]).size > maxBytes)
          return settle(refuse('too-large', connectionText.tooLarge));
        requests.set(lastId, request);
        transmit(request);
      }),
  };
}
