import type { Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { authorIn } from '@shared/highlights';
import { useTable } from './context';

export function useAuthors(): { authorOf(seat: Seat, work: string): Occupant } {
  const { snapshot } = useTable();
  return { authorOf: (seat, work) => authorIn(snapshot.value.seats, seat, work) };
}
