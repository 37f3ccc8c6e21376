import { range, sum } from '@shared/lists';

/** Games in which one player, by index, started against another. A draw is half a win. */
export interface Pairing {
  starter: number;
  second: number;
  games: number;
  starterWins: number;
}

const POINTS = 400 / Math.LN10;
const ROUNDS = 2000;

/** The Elo ratings, less that of the first player, and the worth of starting, that best explain the games. */
export function fitRatings(
  players: number,
  pairings: readonly Pairing[],
): { ratings: number[]; start: number } {
  const strengths = new Float64Array(players);
  let start = 0;
  const surprise = ({ starter, second, games, starterWins }: Pairing): number =>
    starterWins - games / (1 + Math.exp(strengths[second]! - strengths[starter]! - start));
  /** The likelihood curves by at most a quarter for each game, so this step never overshoots. */
  const step = (signOf: (pairing: Pairing) => number): number =>
    (4 * sum(pairings.map((each) => signOf(each) * surprise(each)))) /
    sum(pairings.map((each) => Math.abs(signOf(each)) * each.games));

  for (let round = 0; round < ROUNDS; round++) {
    start += step(() => 1);
    for (const player of range(players))
      strengths[player]! += step(
        ({ starter, second }) => Number(starter === player) - Number(second === player),
      );
  }
  return { ratings: Array.from(strengths, (each) => POINTS * (each - strengths[0]!)), start: POINTS * start };
}
