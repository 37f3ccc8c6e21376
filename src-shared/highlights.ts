import type { Occupant, SeatStatus } from './contract/snapshot';
import type { Seat } from './games/types';
import { at } from './lists';

/**
 * Crazy Theory has the best `link`, the list with the most `votes` and the `audience`'s favourite.
 * Crazy the Scorpion has the `lead` that the room chose, a player's `story`, and a headline made by `teamwork`.
 */
export const HIGHLIGHT_KINDS = ['link', 'votes', 'audience', 'lead', 'story', 'teamwork'] as const;
export type HighlightKind = (typeof HIGHLIGHT_KINDS)[number];

/** One of the jokes that a game ends on. It is made from what the whole room has seen. */
export interface Highlight {
  kind: HighlightKind;
  /** A link's two entries, a list's entries, or one headline. */
  words: string[];
  /** The conspiracy that a list explains, or a headline's story. */
  about: string | null;
  by: Occupant[];
  /** The votes or picks that it got, where those made it a highlight. */
  count: number | null;
}

export type AuthorOf = (seat: Seat, work: string) => Occupant;

/** Credits a piece of work, such as `list:2`, to whoever held its seat when it was made. */
export function authorIn(seats: readonly SeatStatus[], seat: Seat, work: string): Occupant {
  const { authors, occupant } = at(seats, seat);
  return authors[work] ?? occupant;
}
