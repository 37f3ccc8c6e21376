import { expect, it } from 'vitest';
import { chooseSplit, habitsFor } from '@main/bots/theory/split';
import { range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';

const splitsOf = (standings: number[], seat: number) =>
  range(20).map((seed) => chooseSplit(standings, seat, createRandom(seed)));

it('covers both sides with a runaway lead', () => {
  for (const split of splitsOf([20, 6, 4], 0)) expect(Math.min(split, 20 - split)).toBeGreaterThanOrEqual(6);
});

it('goes all in, on either side, when nothing less can beat the leader', () => {
  const splits = splitsOf([15, 8, 1], 1);
  expect(splits.filter((split) => split === 0 || split === 8).length).toBeGreaterThanOrEqual(18);
  expect(splits).toContain(0);
  expect(splits).toContain(8);
});

it.each([[[13, 10, 9]], [[12, 11, 7, 10]], [[16, 15, 12, 11, 9, 9]]])(
  'leaves no seat a much better split at %j',
  (standings) => {
    const habits = habitsFor(standings).map((habit) => habit.map((weight) => weight / sum(habit)));
    standings.forEach((tokens, seat) => {
      const unbeaten = (count: number) =>
        count === 0
          ? 0
          : habits.toSpliced(seat, 1).reduce((chance, rival) => chance * sum(rival.slice(0, count + 1)), 1);
      const chances = range(tokens + 1).map((count) => (unbeaten(count) + unbeaten(tokens - count)) / 2);
      expect(sum(habits[seat].map((share, count) => share * chances[count]))).toBeGreaterThan(
        Math.max(...chances) - 0.04,
      );
    });
  },
);

it('has nothing to split with no tokens', () =>
  expect(new Set(splitsOf([0, 5, 0], 0))).toEqual(new Set([0])));
