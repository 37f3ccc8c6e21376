import { sum } from './lists';

/** Glicko-2, on the usual scale, where 400 points are odds of ten to one. */
export interface Rating {
  rating: number;
  /** The true strength is within twice this of the rating 19 times in 20. */
  deviation: number;
  volatility: number;
}

export interface RatedResult {
  opponent: Pick<Rating, 'rating' | 'deviation'>;
  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  score: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const SCALE = 400 / Math.LN10;
/** How fast the volatility may change. */
const TAU = 0.5;
const TOLERANCE = 1e-6;

const weightOf = (deviation: number): number =>
  1 / Math.sqrt(1 + (3 * (deviation / SCALE) ** 2) / Math.PI ** 2);

export const expectedScore = (rating: number, opponent: RatedResult['opponent']): number =>
  1 / (1 + Math.exp((-weightOf(opponent.deviation) * (rating - opponent.rating)) / SCALE));

/** The difference in rating at which the stronger player scores this share. */
export const pointsFor = (share: number): number => SCALE * Math.log(share / (1 - share));

/** Finds the root by the Illinois method. */
function nextVolatility(volatility: number, phi: number, variance: number, delta: number): number {
  const start = Math.log(volatility ** 2);
  const excess = delta ** 2 - phi ** 2 - variance;
  const f = (x: number): number =>
    (Math.exp(x) * (excess - Math.exp(x))) / (2 * (phi ** 2 + variance + Math.exp(x)) ** 2) -
    (x - start) / TAU ** 2;

  let [a, b] = [start, excess > 0 ? Math.log(excess) : start - TAU];
  while (excess <= 0 && f(b) < 0) b -= TAU;
  let [fa, fb] = [f(a), f(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    if (fc * fb <= 0) [a, fa] = [b, fb];
    else fa /= 2;
    [b, fb] = [c, fc];
  }
  return Math.exp(a / 2);
}

/** The rating after one period, which may hold a single game. With none, only the deviation grows. */
export function rate(player: Rating, results: readonly RatedResult[]): Rating {
  const phi = player.deviation / SCALE;
  if (results.length === 0) return { ...player, deviation: SCALE * Math.hypot(phi, player.volatility) };
  const games = results.map(({ opponent, score }) => ({
    weight: weightOf(opponent.deviation),
    expected: expectedScore(player.rating, opponent),
    score,
  }));
  const variance = 1 / sum(games.map(({ weight, expected }) => weight ** 2 * expected * (1 - expected)));
  const surprise = sum(games.map(({ weight, expected, score }) => weight * (score - expected)));
  const volatility = nextVolatility(player.volatility, phi, variance, variance * surprise);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + 1 / variance);
  return { rating: player.rating + SCALE * nextPhi ** 2 * surprise, deviation: SCALE * nextPhi, volatility };
}
