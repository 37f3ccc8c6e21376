import { standingOf, type GameResult } from '@main/profiles/rating';
import type { Standing } from '@shared/contract/profiles';
import { LADDER, type Rung } from '@shared/games/generals/ladder';
import { at, maxBy, range } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';

/** Between equals, the starter wins three games to the other's two. */
const STARTER_ODDS = 1.5;

type Pairing = (standing: Standing, random: Random) => Rung;

/** Ways for a player to choose whom to play. */
export const PAIRINGS = {
  'the next opponent': ({ next }) => maxBy(LADDER, ({ bot }) => Number(bot === next)),
  'the nearest in rating': ({ rating }) => maxBy(LADDER, (rung) => -Math.abs(rung.rating - rating)),
  'any bot': (_standing, random) => random.pick(LADDER),
} satisfies Record<string, Pairing>;

/** How far off the app's rating is for each of many players, whose true strengths are spread over the ladder. */
export function ratingErrors(pairing: Pairing, players: number, games: number, seed: number): number[] {
  const random = createRandom(seed);
  const [low, high] = [at(LADDER, 0).rating, at(LADDER, LADDER.length - 1).rating];
  return range(players).map(() => {
    const strength = low + random.next() * (high - low);
    const results: GameResult[] = [];
    for (const game of range(games)) {
      const { bot, rating } = pairing(standingOf(results), random);
      const starts = random.next() < 0.5;
      const odds = 10 ** ((strength - rating) / 400) * (starts ? STARTER_ODDS : 1 / STARTER_ODDS);
      const ending = random.next() < odds / (1 + odds) ? 'won' : 'lost';
      results.push({ id: `game-${game}`, startedAt: game, bot, starts, ending });
    }
    return standingOf(results).rating - strength;
  });
}

export const shareWithin = (errors: number[], points: number): number =>
  errors.filter((error) => Math.abs(error) <= points).length / errors.length;
