import { shallowRef, watch, type Ref } from 'vue';
import type { Standing } from '@shared/contract/profiles';
import { ask, isHost, onEvent } from '../bridge';
import { nextPaint } from '../kit/next-paint';
import { useProfiles } from '../stores/profiles';

/** The last answer, so that a screen that is come back to does not start blank. */
let latest: { id: string; standing: Standing } | undefined;

/** The current player's rating and place on the ladder. It is asked for once the screen has painted, since it reads History. */
export function useStanding(): Readonly<Ref<Standing | undefined>> {
  const profiles = useProfiles();
  const standing = shallowRef<Standing>();

  async function load(): Promise<void> {
    const id = profiles.currentId;
    standing.value = latest?.id === id ? latest?.standing : undefined;
    if (!isHost || id === undefined) return;
    await nextPaint();
    const reply = await ask('profiles.standing', { id });
    if (!reply.ok || id !== profiles.currentId) return;
    latest = { id, standing: reply.value };
    standing.value = reply.value;
  }

  watch([() => profiles.currentId, () => profiles.all], load, { immediate: true });
  onEvent('standing', load);
  return standing;
}
