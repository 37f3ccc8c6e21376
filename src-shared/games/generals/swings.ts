// Finds the swings in a game's winning chance, and what each was made of.
import { at, maxBy } from '../../lists';
import type { Account, Cause, Verdict } from './advice';

/** A change of this many points, as they are shown, is a swing. */
export const SWING_POINTS = 15;
/** Less than this is within the noise of the search. */
const LEAST_PART_POINTS = 4;

/** One step of the graph: the draw before a turn, or the turn. */
export interface Change {
  /** An index into the accounts. */
  turn: number;
  part: 'draw' | 'turn';
  cause: Cause;
  from: number;
  to: number;
}

export interface Swing {
  from: number;
  to: number;
  /** The change that did the most. */
  main: Change;
  /** In the order of play, every change that did a share, `main` among them. */
  parts: Change[];
}

/** A whole percentage, which is 0 or 100 only for a certainty. */
export const percentOf = (chance: number): number =>
  chance <= 0 || chance >= 1 ? 100 * Math.round(chance) : Math.min(99, Math.max(1, Math.round(100 * chance)));

export const shiftOf = ({ from, to }: { from: number; to: number }): number =>
  percentOf(to) - percentOf(from);

export const isMistake = (verdict: Verdict): boolean => verdict === 'mistake' || verdict === 'blunder';

export function changesOf(accounts: readonly Account[]): Change[] {
  return accounts.flatMap(({ draw, before, after, cause }, turn): Change[] => {
    const from = accounts[turn - 1]?.after ?? before;
    if (!draw) return [{ turn, part: 'turn', cause, from, to: after }];
    return [
      { turn, part: 'draw', cause: 'draw', from, to: before },
      { turn, part: 'turn', cause, from: before, to: after },
    ];
  });
}

/** Each swing is the shortest run of changes that makes it, so a slow slide counts as well as a sudden fall. */
export function swingsOf(changes: readonly Change[]): Swing[] {
  const swings: Swing[] = [];
  let open: Change[] = [];
  for (const change of changes) {
    open.push(change);
    const { to } = change;
    const start = open.findLastIndex(({ from }) => Math.abs(shiftOf({ from, to })) >= SWING_POINTS);
    if (start < 0) continue;
    const run = open.slice(start);
    const { from } = at(run, 0);
    const share = (part: Change): number => Math.sign(to - from) * shiftOf(part);
    const main = maxBy(run, share);
    swings.push({
      from,
      to,
      main,
      parts: run.filter((part) => part === main || share(part) >= LEAST_PART_POINTS),
    });
    open = [];
  }
  return swings;
}

/** Every swing, and every clear mistake that is part of none, in the order of play. */
export function turningPointsOf(accounts: readonly Account[]): Swing[] {
  const changes = changesOf(accounts);
  const swings = swingsOf(changes);
  const mistakes = changes.filter(
    (change) =>
      change.part === 'turn' &&
      change.cause === 'error' &&
      isMistake(at(accounts, change.turn).verdict) &&
      !swings.some(({ parts }) => parts.includes(change)),
  );
  return [...swings, ...mistakes.map((main) => ({ from: main.from, to: main.to, main, parts: [main] }))].sort(
    (one, other) => changes.indexOf(one.main) - changes.indexOf(other.main),
  );
}
