import type { Occupant } from '../contract/snapshot';
import type { Pace } from '../preferences';

/** What a game's length depends on, beside its options. */
export interface Gathering {
  occupants: readonly Occupant[];
  pace: Pace;
  /** A public window draws out the big moments. */
  televised: boolean;
  /** How many guests would have no seat. */
  waiting: number;
}

/** A game that lets the host set its length. */
export interface Length<Options> {
  secondsFor(options: Partial<Options>, gathering: Gathering): number;
  /** The options that give a length to suit these people. */
  suggest(options: Partial<Options>, gathering: Gathering): Partial<Options>;
}

export const SUGGESTED_SECONDS = 20 * 60;
