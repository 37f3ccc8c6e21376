import type { Poll } from '../audience';
import type { TableSnapshot } from '../contract/snapshot';
import { authorIn, type AuthorOf, type Highlight } from '../highlights';
import { scorpionHighlights } from './scorpion/highlights';
import { theoryHighlights } from './theory/highlights';
import type { GameId } from './types';

const FINDERS: Record<GameId, (view: never, authorOf: AuthorOf, polls: readonly Poll[]) => Highlight[]> = {
  generals: () => [],
  scorpion: scorpionHighlights,
  theory: theoryHighlights,
};

/** What a finished game ends on. It reads only the public parts of a view, so every seat finds the same. */
export function highlightsOf(
  { game, view, seats, outcome }: TableSnapshot,
  polls: readonly Poll[] = [],
): Highlight[] {
  return outcome ? FINDERS[game](view as never, (seat, work) => authorIn(seats, seat, work), polls) : [];
}
