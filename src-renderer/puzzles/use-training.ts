import { onBeforeUnmount, shallowRef, watch } from 'vue';
import type { Training } from '@shared/contract/puzzles';
import type { Turn } from '@shared/games/generals/contract';
import type { Theme } from '@shared/games/generals/puzzles';
import { ask, attempt } from '../bridge';
import { kept } from '../kit/kept';
import { useProfiles } from '../stores/profiles';

/** The current profile's rated puzzles of a theme. The host keeps all of it, so a reload changes nothing. */
export function useTraining(theme: () => Theme | null) {
  const profiles = useProfiles();
  const training = shallowRef<Training>();
  const turns = shallowRef<Turn[]>([]);
  /** Counts the puzzles served, since the same one can come twice running. */
  const serial = shallowRef(0);
  const failure = shallowRef<string | null>(null);
  // A reload comes back to a puzzle that is over, where a new visit moves on.
  const isOnShow = kept('puzzles-on-show', false);
  let latest = 0;

  async function load(request: 'puzzles.current' | 'puzzles.next'): Promise<void> {
    const own = ++latest;
    // In the mix, a game's blunders can wait for a later puzzle.
    if (theme() === 'own') await attempt('puzzles.scan', {});
    if (own !== latest) return;
    const loaded = await ask(request, { theme: theme() });
    if (own !== latest) return;
    failure.value = loaded.ok ? null : loaded.error.message;
    training.value = loaded.ok ? loaded.value : undefined;
    turns.value = training.value?.turns ?? [];
    serial.value++;
  }

  /** Fetches the result and the rating, and leaves the board alone. */
  async function refresh(): Promise<void> {
    const own = latest;
    const now = await attempt('puzzles.current', { theme: theme() });
    if (own === latest && now?.puzzle?.id === training.value?.puzzle?.id) training.value = now;
  }

  watch(
    [theme, () => profiles.currentId],
    async ([, profile]) => {
      if (!profile) return;
      const request = isOnShow.value ? 'puzzles.current' : 'puzzles.next';
      isOnShow.value = true;
      await load(request);
      void ask('puzzles.scan', {});
    },
    { immediate: true },
  );
  onBeforeUnmount(() => {
    latest++;
    isOnShow.value = false;
  });

  return { training, turns, serial, failure, refresh, next: () => load('puzzles.next') };
}
