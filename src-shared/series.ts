import type { Series } from './contract/snapshot';
import type { Outcome, Seat } from './games/types';
import { range } from './lists';

type BestOf = Extract<Series, { kind: 'bestOf' }>;

/** Games won by each seat, and who has the match once it is decided. A level match plays on. */
export function matchScore(
  series: BestOf,
  seatCount: number,
  outcome: Outcome | null,
): { wins: number[]; champions: Seat[] } {
  const results = outcome ? [...series.winners, outcome.winners] : series.winners;
  const wins = range(seatCount).map((seat) => results.filter((winners) => winners.includes(seat)).length);
  const best = Math.max(...wins);
  const leaders = range(seatCount).filter((seat) => wins[seat] === best);
  // Partners always win together, so they count as one side.
  const oneSide = results.some((winners) => leaders.every((seat) => winners.includes(seat)));
  const chaser = Math.max(0, ...wins.filter((count) => count < best));
  const decided = oneSide && best - chaser > Math.max(0, series.games - results.length);
  return { wins, champions: decided ? leaders : [] };
}

/** Who holds the table, and for how many games running, counting the one that `winners` have just won. */
export function streakAfter(
  { holders, streak }: Extract<Series, { kind: 'winnerStays' }>,
  winners: Seat[],
): { holders: Seat[]; streak: number } {
  if (winners.length === 0) return { holders, streak };
  return { holders: winners, streak: winners.join() === holders.join() ? streak + 1 : 1 };
}
