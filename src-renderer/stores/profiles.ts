import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Household } from '@shared/contract/profiles';
import type { Occupant } from '@shared/contract/snapshot';
import { occupantOf } from '@shared/profiles';
import { appText } from '@shared/text/app';
import { ask, isHost, onEvent } from '../bridge';

/** The people of the household, and which of them is playing. */
export const useProfiles = defineStore('profiles', () => {
  const household = shallowRef<Household | null>(null);
  const all = computed(() => household.value?.profiles ?? []);
  /** Undefined until `loaded`, and on a phone. Watch it to follow a change of player. */
  const currentId = computed(() => household.value?.current);
  const current = computed(() => all.value.find(({ id }) => id === currentId.value));
  /** The current profile, ready for a seat. */
  const me = computed<Occupant>(() =>
    current.value ? occupantOf(current.value) : { kind: 'person', name: appText.defaultName },
  );

  onEvent('profiles', (changed) => (household.value = changed));
  async function load(): Promise<void> {
    const listed = isHost ? await ask('profiles.list', {}) : null;
    if (listed?.ok) household.value = listed.value;
  }

  return { all, currentId, current, me, loaded: load() };
});
