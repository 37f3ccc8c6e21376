import type { Theme } from '@shared/games/generals/puzzles';
import { maxBy } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { puzzlesOf } from './collection';
import { ownWaiting, recordOf, type Progress } from './progress';

/** A little below the player, so that they solve more than they miss. */
const EASE = 70;
/** The next is one of this many that are nearest in rating. */
const SHORTLIST = 30;
/** Among the rest, an own blunder comes after `between` other puzzles, and a missed one after `again`. */
const OWN = { between: 3, again: 10 };

/** The id of a player's next puzzle. It depends only on their attempts, so asking again is no way to pick an easier one. */
export function chooseNext(progress: Progress, theme: Theme | null, profile: string): string | null {
  const { attempts, own } = progress;
  const lastTried = new Map(attempts.map(({ id }, index) => [id, index]));
  const rest = (id: string): number => attempts.length - (lastTried.get(id) ?? -Infinity);
  const mostRested = (ids: string[]): string | null => (ids.length > 0 ? maxBy(ids, rest) : null);

  const blunder = mostRested(ownWaiting(progress).reverse());
  if (theme === 'own') return blunder;
  const isOwnDue = theme === null && own.every((id) => rest(id) > OWN.between);
  if (isOwnDue && blunder && rest(blunder) > OWN.again) return blunder;

  const puzzles = puzzlesOf({ theme: theme ?? undefined });
  const target = recordOf(progress).rating - EASE;
  const fresh = puzzles
    .filter(({ id }) => !lastTried.has(id))
    .sort((one, other) => Math.abs(one.rating - target) - Math.abs(other.rating - target));
  if (fresh.length === 0) return mostRested(puzzles.map(({ id }) => id));
  // A rare theme has few near the player's rating.
  const shortlist = fresh.slice(0, Math.min(SHORTLIST, Math.ceil(fresh.length / 10)));
  return createRandom(seedFrom(profile, attempts.length)).pick(shortlist).id;
}
