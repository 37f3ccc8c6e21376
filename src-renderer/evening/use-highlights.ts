import { computed, type Ref } from 'vue';
import { highlightsOf } from '@shared/games/highlights';
import type { Highlight } from '@shared/highlights';
import { useTable } from '../table/context';
import { useEvening } from './use-evening';

/** What the game at this table ends on. A party's game has its audience's picks too. */
export function useHighlights(): Readonly<Ref<Highlight[]>> {
  const { snapshot } = useTable();
  const evening = useEvening();
  return computed(() => {
    const { id, outcome } = snapshot.value;
    const kept = outcome && evening.games.find((game) => game.id === id);
    return kept ? kept.highlights : highlightsOf(snapshot.value);
  });
}
