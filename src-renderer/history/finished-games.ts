import { computed, shallowRef, watch } from 'vue';
import type { Reply } from '@shared/contract';
import type { GameId } from '@shared/games/types';
import { sum } from '@shared/lists';
import { attempt } from '../bridge';

/** The finished games of the wanted kinds, a page at a time. */
export function useFinishedGames(wanted: () => GameId[]) {
  const listing = shallowRef<Reply<'history.list'>>();
  let latestRequest = 0;

  async function load(kept: Reply<'history.list'>['games'] = []): Promise<void> {
    const request = ++latestRequest;
    const page = await attempt('history.list', { games: wanted(), skip: kept.length });
    if (page && request === latestRequest) listing.value = { ...page, games: [...kept, ...page.games] };
  }

  watch(wanted, () => load(), { immediate: true });
  const games = computed(() => listing.value?.games.filter(({ game }) => wanted().includes(game)) ?? []);
  return {
    listing,
    games,
    hasMore: computed(
      () => games.value.length < sum(wanted().map((game) => listing.value?.totals[game] ?? 0)),
    ),
    loadMore: () => load(games.value),
    reload: () => load(),
  };
}
