import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import { listWork } from '@shared/games/theory/works';
import type { Seat } from '@shared/games/types';
import { tableText } from '@shared/text/theory';
import { useAuthors } from '@renderer/table/authors';
import { useTheory } from '../use-theory';

/** What every page of a round needs. */
export function useRound() {
  const theory = useTheory();
  const { authorOf } = useAuthors();
  const { view, round } = theory;
  return {
    ...theory,
    roundNote: computed(() => tableText.round(round.value.number, view.value.roundCount)),
    faceOf: (seat: Seat, work = listWork): Occupant => authorOf(seat, work(round.value.number)),
  };
}
