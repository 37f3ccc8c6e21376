import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, isDay, localDay, streaksOf } from '@shared/days';
import { range } from '@shared/lists';

const run = (first, length) => range(length).map((index) => addDays(first, index));

afterEach(() => vi.unstubAllEnvs());

it('knows a day from text that only looks like one', () => {
  expect(['2028-02-29', '1969-12-31', '9999-12-31'].filter(isDay)).toHaveLength(3);
  const others = ['2027-02-29', '2027-13-01', '2027-1-1', '2027-01-01T00:00', '+010000-01', '', '__proto__'];
  expect(others.filter(isDay)).toEqual([]);
});

it.each([
  ['Pacific/Kiritimati', '2027-03-29'],
  ['Europe/London', '2027-03-28'],
  ['Pacific/Pago_Pago', '2027-03-27'],
])('takes the date from the clock on the wall in %s', (zone, day) => {
  vi.stubEnv('TZ', zone);
  expect(localDay(new Date('2027-03-28T10:30Z'))).toBe(day);
  // The clocks go forward in London that night.
  expect(run('2027-03-27', 3)).toEqual(['2027-03-27', '2027-03-28', '2027-03-29']);
});

describe('a streak', () => {
  const week = run('2027-12-28', 7);

  it('stands until a whole day has been missed, and the best one for ever', () => {
    expect(streaksOf([], '2028-01-03')).toEqual({ current: 0, best: 0 });
    expect(streaksOf(week, '2028-01-03')).toEqual({ current: 7, best: 7 });
    expect(streaksOf(week, '2028-01-04')).toEqual({ current: 7, best: 7 });
    expect(streaksOf(week, '2028-01-05')).toEqual({ current: 0, best: 7 });
  });

  it('is joined up by playing the day that was missed', () => {
    expect(streaksOf([...week, '2028-01-05'], '2028-01-05')).toEqual({ current: 1, best: 7 });
    expect(streaksOf([...week, '2028-01-05', '2028-01-04'], '2028-01-05')).toEqual({ current: 9, best: 9 });
  });

  it('keeps the days of a traveller who has gone west, back into yesterday', () => {
    expect(streaksOf(week, '2028-01-02').current).toBe(7);
    expect(streaksOf(week, '2028-01-01').current).toBe(7);
  });

  it.each(['2041-06-01', '1999-06-01'])('is whole again after a clock that said %s is mended', (wrong) => {
    expect(streaksOf([...week, wrong], wrong)).toEqual({ current: 1, best: 7 });
    expect(streaksOf([...week, wrong], '2028-01-04')).toEqual({ current: 7, best: 7 });
  });
});
