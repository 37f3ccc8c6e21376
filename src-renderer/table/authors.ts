import type { Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { useTable } from './context';

/** Credits a piece of work, such as `list:2`, to whoever held its seat when it was made. */
export function useAuthors(): { authorOf(seat: Seat, work: string): Occupant } {
  const { snapshot } = useTable();
  return {
    authorOf(seat, work) {
      const { authors, occupant } = at(snapshot.value.seats, seat);
      return authors[work] ?? occupant;
    },
  };
}
