import { stash } from './stash';

/** A copy rides in the tab's history entry, which outlasts a reload even where site storage is blocked. */
const pinned: Record<string, string | null> = { ...history.state?.tokens };

/** Call it after each navigation, since a new entry starts empty. */
export function pinTokens(): void {
  if (history.state) history.replaceState({ ...history.state, tokens: pinned }, '');
}

function tokenStore(storage: Parameters<typeof stash>[0], key: string) {
  const stored = stash(storage, key);
  return {
    key,
    read: (): string | null => stored.read() ?? pinned[key] ?? null,
    write(token: string | null): void {
      stored.write(token);
      pinned[key] = token;
      pinTokens();
    },
  };
}

const hostToken = tokenStore('sessionStorage', 'host-token');
/** It outlives the tab, since a phone's browser discards tabs freely. */
export const guestToken = tokenStore('localStorage', 'guest-token');

/** The host's token, taken out of the address so that it is not shown to the room, and kept for this tab. */
export function claimHostToken(): string | null {
  const given = new URLSearchParams(location.search).get('token');
  if (given) {
    history.replaceState(null, '', `/${location.hash}`);
    hostToken.write(given);
  }
  return hostToken.read();
}
