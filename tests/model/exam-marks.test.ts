import { expect, test } from 'vitest';
import { trustFromAnswers, trustFromScores } from '@main/bots/exam-marks';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';

const marked = (right: number, of: number) => range(of).map((index) => index < right);

test.each([
  [11, 1 / 2],
  [7, 1 / 3],
  [6, 1 / 4],
  [4, 1 / 10],
])('%i right answers are the fewest that earn full trust at a guess of %f', (questions, guess) => {
  expect(trustFromAnswers(marked(questions, questions), guess)).toBeCloseTo(0.9);
  expect(trustFromAnswers(marked(questions - 1, questions - 1), guess)).toBeLessThanOrEqual(0.1);
});

test('trust rises with the right answers, from beyond what luck gives', () => {
  // Of 24 tosses, 18 or more are heads once in 88 times, 19 once in 303, 20 once in 1,295, and 21 once in 7,216.
  const trusts = [12, 18, 19, 20, 21, 22, 24].map((right) => trustFromAnswers(marked(right, 24), 1 / 2));
  expect(trusts).toEqual([0, 0, 0.05, 0.1, 0.3, 0.5, 0.9].map((trust) => expect.closeTo(trust)));
});

test('scores earn full trust by their order alone', () => {
  const scores = (from: number) => range(8).map((index) => from + index / 1000);
  expect(trustFromScores(scores(0.51), scores(0.5))).toBeCloseTo(0.9);
  expect(trustFromScores(Array(8).fill(1), Array(8).fill(0))).toBeCloseTo(0.9);
  expect(trustFromScores(scores(0.5), scores(0.51))).toBe(0);
});

test('one score for everything, no answers and no exam earn nothing', () => {
  const all = (score) => Array(12).fill(score);
  expect(trustFromScores(all(1), all(1))).toBe(0);
  expect(trustFromScores(all(null), all(null))).toBe(0);
  expect(trustFromScores(all(1), all(null))).toBe(0);
  expect([trustFromScores([], []), trustFromAnswers([], 1 / 2)]).toEqual([0, 0]);
});

test.each([2, 5, 1e6])(
  'scores drawn by chance from %i marks pass 0.1 under once in 1,000 sittings',
  (marks) => {
    const random = createRandom(marks);
    const scores = (count: number) => range(count).map(() => random.below(marks));
    for (const count of [8, 12]) {
      const flukes = range(6000).filter(() => trustFromScores(scores(count), scores(count)) > 0.1);
      expect(flukes.length).toBeLessThan(6);
    }
  },
);
