import type { Occupant, TableSnapshot } from '@shared/contract/snapshot';
import { at } from '@shared/lists';
import { matchScore, streakAfter } from '@shared/series';
import { tableText } from '@shared/text/table';

/** Where the match stands, and whether it has another game. */
export function matchStanding({
  series,
  seats,
  outcome,
}: Pick<TableSnapshot, 'series' | 'outcome'> & { seats: { occupant: Occupant }[] }): {
  line: string;
  goesOn: boolean;
} | null {
  if (!series) return null;
  const nameOf = (seat: number): string => at(seats, seat).occupant.name;
  if (series.kind === 'winnerStays') {
    const { holders, streak } = streakAfter(series, outcome?.winners ?? []);
    const [next] = series.queue;
    const run = streak > 1 ? [tableText.streak(holders.map(nameOf), streak)] : [];
    return {
      line: [next ? tableText.upNext(next.name) : tableText.winnerStays, ...run].join(' · '),
      goesOn: true,
    };
  }
  const { wins, champions } = matchScore(series, seats.length, outcome);
  const score = wins.map((count, seat) => `${nameOf(seat)} ${count}`).join(', ');
  const heading =
    champions.length > 0 ? tableText.matchWon(champions.map(nameOf)) : tableText.bestOf(series.games);
  return { line: `${heading}: ${score}`, goesOn: champions.length === 0 };
}
