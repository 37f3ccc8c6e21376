import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { GuestParty } from '@shared/contract/party';
import { CODE_LENGTH } from '@shared/party';
import { ask, onEvent, reconnect } from '../bridge';
import { stash } from '../bridge/stash';
import { guestToken } from '../bridge/tokens';

/** What the join form starts with. */
export const lastName = stash('localStorage', 'guest-name');

export interface Guest {
  /** Null until the host has said. */
  me: Readonly<Ref<GuestParty | null>>;
  /** The room code in the address, if a QR code has put one there. */
  scanned: Readonly<Ref<string>>;
  /** Forgets the party that this phone was at, and looks for one to join. */
  startAgain(): void;
}

export function useGuest(): Guest {
  const me = shallowRef<GuestParty | null>(null);
  // The host says so on every connection, but the first time may be before this screen has loaded.
  onEvent('guest', (now) => (me.value = now));
  void ask('party.me', {}).then((reply) => reply.ok && (me.value ??= reply.value));

  function lookAgain(): void {
    me.value = null;
    void reconnect();
  }

  function startAgain(): void {
    guestToken.write(null);
    lookAgain();
  }

  const route = useRoute();
  const router = useRouter();
  const scanned = computed(() => /^\/([a-z]+)$/i.exec(route.path)?.[1]?.slice(0, CODE_LENGTH) ?? '');
  // A new QR code for the same address loads no new page.
  watch(scanned, (code) => code && ['ended', 'removed'].includes(me.value?.status ?? '') && startAgain());
  watch(me, (now) => {
    // A code that has been used must not be offered to the next party.
    if (now?.status === 'inside' && scanned.value) void router.replace('/');
    if (now?.status === 'removed') lastName.write(null);
  });

  // Another tab has joined, and one phone is one guest.
  const followOtherTab = ({ key, newValue }: StorageEvent): void => {
    if (key === guestToken.key && newValue && me.value?.status !== 'inside') lookAgain();
  };
  addEventListener('storage', followOtherTab);
  onScopeDispose(() => removeEventListener('storage', followOtherTab));
  return { me, scanned, startAgain };
}
