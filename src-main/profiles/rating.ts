import { z } from 'zod';
import type { RatedGame, Standing } from '@shared/contract/profiles';
import { tableIdSchema } from '@shared/contract/tables';
import { LADDER } from '@shared/games/generals/ladder';
import { pointsFor, rate, UNRATED, type Rating } from '@shared/glicko';
import { at } from '@shared/lists';

/** The starter wins 60% of games between equals. */
export const STARTER_POINTS = pointsFor(0.6);
/** A bot's rating comes from the arena, and the bot never has an off day. */
const BOT_DEVIATION = 30;
/** Far below the gentlest bot, so that a long run of losses can be climbed out of. */
const LOWEST_RATING = 400;
const PROVISIONAL_DEVIATION = 110;

/** How one rated game went for its person. */
export const resultSchema = z.object({
  id: tableIdSchema,
  startedAt: z.number(),
  bot: z.string().max(40),
  starts: z.boolean(),
  ending: z.enum(['won', 'drawn', 'lost', 'resigned', 'left']),
});
export type GameResult = z.output<typeof resultSchema>;

const SCORES = { won: 1, drawn: 0.5, lost: 0, resigned: 0, left: 0 };

const isProvisional = ({ deviation }: Rating): boolean => deviation > PROVISIONAL_DEVIATION;

export const inOrder = (results: readonly GameResult[]): GameResult[] =>
  results.toSorted((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1));

/** Each game is a rating period of its own. A bot that a later release added changes nothing. */
export function afterGame(
  player: Rating,
  { bot, starts, ending }: Omit<GameResult, 'id' | 'startedAt'>,
): Rating {
  const rung = LADDER.find((each) => each.bot === bot);
  if (!rung) return player;
  const rating = rung.rating + (starts ? -STARTER_POINTS : STARTER_POINTS);
  const next = rate(player, [{ opponent: { rating, deviation: BOT_DEVIATION }, score: SCORES[ending] }]);
  return { ...next, rating: Math.max(LOWEST_RATING, next.rating) };
}

export const ratingAfter = (results: readonly GameResult[]): Rating =>
  inOrder(results).reduce(afterGame, UNRATED);

export function ratingHistory(results: readonly GameResult[]): Omit<RatedGame, 'kept'>[] {
  let player = UNRATED;
  return inOrder(results).map((result) => {
    const before = Math.round(player.rating);
    player = afterGame(player, result);
    const rating = Math.round(player.rating);
    return { ...result, rating, provisional: isProvisional(player), change: rating - before };
  });
}

export function standingOf(results: readonly GameResult[]): Standing {
  const player = ratingAfter(results);
  const rungs = LADDER.map(({ bot }) => {
    const scores = results.filter((result) => result.bot === bot).map(({ ending }) => SCORES[ending]);
    const count = (wanted: number): number => scores.filter((score) => score === wanted).length;
    return { bot, won: count(1), lost: count(0) };
  });
  const aboveBeaten = rungs.findLastIndex(({ won }) => won > 0) + 1;
  return {
    rating: Math.round(player.rating),
    provisional: isProvisional(player),
    games: results.length,
    rungs,
    next: at(rungs, Math.min(aboveBeaten, rungs.length - 1)).bot,
  };
}
