import { defineStore } from 'pinia';
import { defineAsyncComponent, shallowRef, watch } from 'vue';
import type { GuestParty } from '@shared/contract/party';
import type { Evening } from '@shared/evening';
import { ask, onEvent, online } from '../bridge';

const loadPanel = () => import('./EveningPanel.vue');
const loadButton = () => import('./EveningButton.vue');
export const EveningPanel = defineAsyncComponent(loadPanel);
export const EveningButton = defineAsyncComponent(loadButton);

/** The party's games so far. A phone keeps them when the party ends, and forgets them once it is shown out. */
export const useEvening = defineStore('evening', () => {
  const games = shallowRef<Evening>([]);
  /** The name of this phone's guest. */
  const you = shallowRef<string>();

  async function fetch(): Promise<void> {
    const reply = await ask('party.evening', {});
    if (reply.ok) games.value = reply.value;
  }
  watch(online, (connected) => connected && fetch(), { immediate: true });
  onEvent('evening', (now) => (games.value = now));
  onEvent('party', (party) => party === null && (games.value = []));

  function followGuest(me: GuestParty | null): void {
    if (me?.status === 'inside') you.value = me.name;
    else if (me && me.status !== 'ended') games.value = [];
  }

  // Once the party has ended, there is nobody to fetch the page's code from.
  watch(
    () => games.value.length > 0,
    (hasGames) => hasGames && Promise.all([loadPanel(), loadButton()]),
  );
  return { games, you, followGuest };
});
