import { computed } from 'vue';
import type { TheoryTypes } from '@shared/games/theory/contract';
import { PUBLISHED_SEATS } from '@shared/games/theory/limits';
import { listWork, voteWork } from '@shared/games/theory/works';
import type { Seat } from '@shared/games/types';
import { useAuthors } from '@renderer/table/authors';
import { useTable } from '@renderer/table/context';

export function useTheory() {
  const table = useTable<TheoryTypes>();
  const view = computed(() => table.snapshot.value.view);
  const prompt = computed(() => table.snapshot.value.prompt);
  const { authorOf } = useAuthors();
  const madeBy =
    (work: typeof listWork) =>
    (seat: Seat, round = view.value.round): string =>
      authorOf(seat, work(round.number)).name;
  return {
    /** Who wrote a seat's list, and who cast its vote. The seat may have changed hands since. */
    writerOf: madeBy(listWork),
    voterOf: madeBy(voteWork),
    /** More seats than the published game has, which the table makes room for. */
    isLarge: computed(() => view.value.seatCount > PUBLISHED_SEATS),
    table,
    view,
    round: computed(() => view.value.round),
    /** Changes whenever the screen is asked something new, also for another seat. */
    promptKey: computed(() => `${view.value.seat}:${prompt.value?.id}`),
    /** Null in a replay too, where the view still says what was asked. */
    asked: computed(() => (prompt.value ? view.value.asked : null)),
    /** The viewer's own, or else that of someone who is still writing. */
    clock: computed(() => {
      const { seats, viewer } = table.snapshot.value;
      return seats[viewer ?? -1]?.clock ?? seats.find((seat) => seat.clock)?.clock;
    }),
    /** The viewer's secrets, which a shared screen is given only behind the curtain. */
    screen: computed(() => view.value.screen),
  };
}
