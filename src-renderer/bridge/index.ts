import { computed, getCurrentScope, onScopeDispose, ref, watch } from 'vue';
import type { EventName, Events, HostEvent, Params, Reply, RequestName } from '@shared/contract';
import type { Result } from '@shared/result';
import { toast } from '../kit/toasts';
import { socketTransport } from './socket';
import { claimHostToken } from './tokens';
import type { Transport } from './transport';

const desktop = window.spareSeat;
const hostToken = desktop ? null : claimHostToken();
const transport: Transport = desktop
  ? { ...desktop, link: ref('up'), reconnect: async () => {} }
  : socketTransport(hostToken);

export const isDesktop = desktop !== undefined;
export const isHost = isDesktop || hostToken !== null;
export const { link, reconnect } = transport;
export const online = computed(() => link.value === 'up');

// A part of the page that was missed during an outage is never fetched again, short of a reload.
addEventListener('vite:preloadError', () => watch(online, (back) => back && location.reload()), {
  once: true,
});

const listeners = new Set<(event: HostEvent) => void>();
transport.listen((event) => listeners.forEach((listener) => listener(event)));

/** Vue's proxies cannot cross IPC, so parameters go as plain JSON. Only a file's bytes go as they are. */
const plain = (params: object): unknown => ('bytes' in params ? params : JSON.parse(JSON.stringify(params)));

export function ask<Name extends RequestName>(
  name: Name,
  params: Params<Name>,
): Promise<Result<Reply<Name>>> {
  return transport.request(name, plain(params)) as Promise<Result<Reply<Name>>>;
}

/** Like `ask`, but a refusal is shown to the player and gives undefined. */
export async function attempt<Name extends RequestName>(
  name: Name,
  params: Params<Name>,
): Promise<Reply<Name> | undefined> {
  const result = await ask(name, params);
  if (result.ok) return result.value;
  toast(result.error.message, 'problem');
  return undefined;
}

/** Listens for as long as the calling component or store lives. */
export function onEvent<Name extends EventName>(name: Name, handle: (data: Events[Name]) => void): void {
  const listener = (event: HostEvent): void => {
    if (event.event === name) handle(event.data as Events[Name]);
  };
  listeners.add(listener);
  if (getCurrentScope()) onScopeDispose(() => listeners.delete(listener));
}
