import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Progress } from '@shared/daily';
import { streaksOf, type Day } from '@shared/days';
import type { GameId } from '@shared/games/types';
import { ask } from '../bridge';
import { useProfiles } from '../stores/profiles';

/** The current profile's days. Null until the host has answered. */
export const useProgress = defineStore('daily', () => {
  const days = shallowRef<Progress | null>(null);
  let latest = 0;

  async function load(): Promise<void> {
    const request = ++latest;
    const reply = await ask('daily.progress', {});
    if (reply.ok && request === latest) days.value = reply.value;
  }

  const profiles = useProfiles();
  watch(
    () => profiles.currentId,
    (_, before) => before && load(),
  );

  const finished = (game: GameId): Day[] =>
    Object.entries(days.value?.[game] ?? {}).flatMap(([day, { done }]) => (done ? day : []));
  const streaks = (game: GameId, today: Day) => streaksOf(finished(game), today);

  return { days, load, finished, streaks };
});
