import { expect, it } from 'vitest';
import { expectedScore, pointsFor, rate, UNRATED } from '@shared/glicko';

it("agrees with Glickman's worked example", () => {
  const { rating, deviation, volatility } = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  // The paper rounds at each step.
  expect(rating).toBeCloseTo(1464.06, 1);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

it('grows only less sure in a period without games', () => {
  const rested = rate({ ...UNRATED, deviation: 200 }, []);
  expect(rested).toEqual({ ...UNRATED, deviation: expect.closeTo(200.27, 2) });
});

it('turns a share of wins into points and back', () => {
  expect(pointsFor(0.6)).toBeCloseTo(70.4, 1);
  expect(expectedScore(1500 + pointsFor(0.6), { rating: 1500, deviation: 0 })).toBeCloseTo(0.6);
});
