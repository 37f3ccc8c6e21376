import { computed, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue';
import type { HostParty } from '@shared/contract/party';
import { ask, isDesktop, onEvent, online } from '../bridge';
import { toast } from '../kit/toasts';
import { useWakeLock } from '../kit/wake-lock';

/** The party that is on, for a host's screen: null where there is none, and undefined until that is known. */
export function usePartyStatus(
  request: 'party.status' | 'party.televise' = 'party.status',
): Readonly<Ref<HostParty | null | undefined>> {
  const party = shallowRef<HostParty | null>();
  onEvent('party', (now) => (party.value = now));
  if (!isDesktop) useWakeLock(() => Boolean(party.value));
  watch(
    online,
    async (connected) => {
      const reply = connected ? await ask(request, {}) : null;
      if (reply?.ok) party.value = reply.value;
    },
    { immediate: true },
  );
  return party;
}

/** The table at which the party has caught up with the host's screen. */
export const settledTable = ref<string | null>(null);

/** Brings the party along to the host's table, and says whether that makes the host's screen everyone's. */
export function useIsPartyTable(tableId: () => string): Readonly<Ref<boolean>> {
  const party = usePartyStatus();
  watch(
    tableId,
    async (id) => {
      const reply = await ask('party.atTable', { id });
      if (!reply.ok) toast(reply.error.message, 'problem');
      if (id === tableId()) settledTable.value = id;
    },
    { immediate: true },
  );
  onScopeDispose(() => (settledTable.value = null));
  // Until it is known who is looking, no secret is shown.
  return computed(
    () =>
      settledTable.value !== tableId() || (party.value?.table?.id === tableId() && !party.value.televised),
  );
}
