import type { Random } from '@shared/random';

/** What the property test needs to know about one game; each has one in `<game>/kit.ts`. */
export interface GameKit<State> {
  /** Every set of options worth playing with this many seats. */
  optionSets(seatCount: number): object[];
  /** Asserts that no card or token has appeared or vanished since `first`. */
  expectConserved(state: State, first: State): void;
  /** What a seat with this view might try that no bot would, due or not. The rules may refuse any of it. */
  asides?(view, random: Random): object[];
  /** A copy in which everything hidden from the viewer is changed. */
  scramble(state: State, viewer: number | null, random: Random): State;
}
