import { onScopeDispose, shallowRef, type Ref } from 'vue';
import type { GuestParty } from '@shared/contract/party';
import { ask, onEvent } from '../bridge';
import { guestToken } from '../bridge/socket';

/** This phone's standing at the party; null until the host has said. */
export function useGuestStatus(): Readonly<Ref<GuestParty | null>> {
  const status = shallowRef<GuestParty | null>(null);
  // The host says so on every connection, but the first time may be before this screen has loaded.
  onEvent('guest', (now) => (status.value = now));
  void ask('party.me', {}).then((reply) => reply.ok && (status.value ??= reply.value));

  // Another tab has joined, and one phone is one guest.
  const followOtherTab = ({ key }: StorageEvent): void => {
    if (key === guestToken.key && status.value?.status !== 'inside') location.reload();
  };
  addEventListener('storage', followOtherTab);
  onScopeDispose(() => removeEventListener('storage', followOtherTab));
  return status;
}
