import type { View } from '@shared/games/theory/contract';
import { at, range, sum } from '@shared/lists';
import type { Random } from '@shared/random';

const ROUNDS_OF_THOUGHT = 300;
/** A shared title is a title, but a bot would rather have it alone. */
const SHARED_TITLE = 0.8;

/** Everyone's tokens, counted from the awards that the whole table saw. */
export const standingsOf = (view: View): number[] =>
  range(view.seatCount).map((seat) =>
    sum([...view.past, view.round].map((round) => round.gains?.[seat] ?? 0)),
  );

/** For each count of tokens on the revealed side, what it is worth against rivals who show these counts so often. */
function worthByCount(most: number, rivals: number[][]): number[] {
  const unbeaten = new Array<number>(most + 1).fill(1);
  for (const shown of rivals) {
    const total = sum(shown);
    for (let count = 0, atMost = 0; count <= most; count++) {
      atMost += shown[count] ?? 0;
      unbeaten[count] = (unbeaten[count]! * atMost) / total;
    }
  }
  return unbeaten.map((chance, count) =>
    count === 0 ? 0 : SHARED_TITLE * chance + (1 - SHARED_TITLE) * at(unbeaten, count - 1),
  );
}

/**
 * How often each seat should put each count on a given side, by fictitious play: every seat in turn answers the others'
 * habits so far. A runaway leader learns to cover both sides; the others mix, since any fixed split can be beaten.
 */
export function habitsFor(standings: readonly number[]): number[][] {
  const habits = standings.map((tokens) => range(tokens + 1).map(() => 0.01 / (tokens + 1)));
  for (let round = 1; round <= ROUNDS_OF_THOUGHT; round++) {
    standings.forEach((tokens, seat) => {
      const worth = worthByCount(tokens, habits.toSpliced(seat, 1));
      const values = worth.map((value, count) => value + at(worth, tokens - count));
      const best = Math.max(...values);
      const answers = range(tokens + 1).filter((count) => at(values, count) >= best * (1 - 1e-9));
      // A seat with no hope at all still goes down all in. Later rounds know more, and weigh more.
      const chosen = best > 0 ? answers : [0, tokens];
      for (const count of chosen) at(habits, seat)[count]! += round / chosen.length;
    });
  }
  return habits;
}

/** How many of the seat's tokens show the Illuminati. */
export function chooseSplit(standings: readonly number[], seat: number, random: Random): number {
  const habit = at(habitsFor(standings), seat);
  let left = random.next() * sum(habit);
  return Math.max(
    0,
    habit.findIndex((weight) => (left -= weight) < 0),
  );
}
