import { describe, expect, test } from 'vitest';
import { EXAMS } from '@main/audition/exams';
import { inlineThinker } from '@main/bots/thinker';
import { range } from '@shared/lists';
import { JOBS } from '@shared/model-jobs';
import { createRandom } from '@shared/random';
import { anyOdds, anyValue, asking } from './stand-ins';

const SEEDS = range(40);
const { signal } = new AbortController();

test('every job has one exam', () => expect(EXAMS.map(({ job }) => job).sort()).toEqual([...JOBS].sort()));

describe.each(EXAMS)('the exam for $job', (exam) => {
  const sit = (ask) => exam.sit(ask, inlineThinker, signal);

  test('gives a perfect answerer at least 0.75, within the questions that it announces', async () => {
    const { perfect } = await import(`./perfect/${exam.job}.ts`);
    let asked = 0;
    expect(await sit(asking((question) => (asked++, perfect(question))))).toBeGreaterThanOrEqual(0.75);
    expect(asked).toBeLessThanOrEqual(exam.questions);
  });

  test('gives chance at most 0.1, with odds or without', async () => {
    for (const seed of SEEDS) {
      const random = createRandom(seed);
      const odds = seed % 2 ? (format) => anyOdds(format, random) : undefined;
      const trust = await sit(asking(({ format }) => anyValue(format, random.below), odds));
      expect(trust, `seed ${seed}`).toBeLessThanOrEqual(0.1);
    }
  });

  test.each([
    ['always the first option', ({ format }) => anyValue(format, () => 0)],
    ['always the last option', ({ format }) => anyValue(format, (bound) => bound - 1)],
    ['a copy of the last example', ({ examples }) => examples.at(-1)?.[1]],
    [
      'one fluent sentence',
      ({ format }) =>
        'maxLength' in format ? 'be more careful in the future, and think of the neighbours.' : undefined,
    ],
    ['no answer', () => undefined],
  ])('gives nothing for %s', async (_, answer) => expect(await sit(asking(answer))).toBe(0));
});
