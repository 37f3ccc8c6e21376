import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Settings } from '@shared/contract/settings';
import { DEFAULT_SETTINGS } from '@shared/preferences';
import { ask, attempt, isHost, onEvent } from '../bridge';
import { stash } from '../bridge/stash';

const onPhone = stash('localStorage', 'spare-seat-settings');

/** Guests cannot reach the host's settings, so a phone keeps its own. It starts silent: the big screen makes the noise. */
function phoneSettings(): Partial<Settings> {
  try {
    return { sound: false, ...(JSON.parse(onPhone.read() ?? '{}') as Partial<Settings>) };
  } catch {
    return { sound: false };
  }
}

export const useSettings = defineStore('settings', () => {
  const values = shallowRef<Settings>({ ...DEFAULT_SETTINGS, ...(isHost ? {} : phoneSettings()) });

  onEvent('settings', (changed) => (values.value = changed));
  async function load(): Promise<void> {
    const stored = isHost ? await ask('settings.get', {}) : null;
    if (stored?.ok) values.value = stored.value;
  }
  const loaded = load();

  /** Says whether the change was saved. One that was not is taken back, so the screen shows what is in force. */
  async function change(changes: Partial<Settings>): Promise<boolean> {
    values.value = { ...values.value, ...changes };
    if (!isHost) onPhone.write(JSON.stringify(values.value));
    if (!isHost || (await attempt('settings.change', changes))) return true;
    await load();
    return false;
  }

  return { values, loaded, change };
});
