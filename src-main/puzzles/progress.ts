// What is kept of a player's puzzles. The rating and the rest of the record are worked out from it.
import { z } from 'zod';
import {
  PUZZLE_RESULTS,
  puzzleIdSchema,
  type PuzzleRecord,
  type PuzzleResult,
} from '@shared/contract/puzzles';
import { tableIdSchema } from '@shared/contract/tables';
import { turnSchema } from '@shared/games/generals/contract';
import { THEMES } from '@shared/games/generals/puzzles';
import { rate, UNRATED, type Rating } from '@shared/glicko';
import type { PartFormat } from '../profiles/part';

const attemptSchema = z.object({
  id: puzzleIdSchema,
  result: z.enum(PUZZLE_RESULTS),
  /** The puzzle's at the time; null for an own blunder. */
  rating: z.number().min(0).max(4000).nullable(),
  at: z.number(),
});
export type Attempt = z.output<typeof attemptSchema>;

const openSchema = z.object({
  id: puzzleIdSchema,
  theme: z.enum(THEMES).nullable(),
  turns: z.array(turnSchema).max(2),
  hinted: z.boolean(),
  result: z.enum(PUZZLE_RESULTS).nullable(),
});
export type Open = z.output<typeof openSchema>;

const progressSchema = z.object({
  /** Oldest first. */
  attempts: z.array(attemptSchema),
  open: openSchema.nullable(),
  /** The blunders found, oldest first, and the latest games that were searched for them. */
  own: z.array(puzzleIdSchema),
  scanned: z.array(tableIdSchema),
});
export type Progress = z.output<typeof progressSchema>;

const EMPTY: Progress = { attempts: [], open: null, own: [], scanned: [] };

const union = <T>(ours: T[], theirs: T[], keyOf: (item: T) => unknown = (item) => item): T[] => {
  const known = new Set(ours.map(keyOf));
  return [...ours, ...theirs.filter((item) => !known.has(keyOf(item)))];
};

/** Blunders are found again from the games, so only the attempts are worth saving. */
function salvage(damaged: unknown): Progress {
  const { attempts = [] } = z.object({ attempts: z.array(z.unknown()) }).safeParse(damaged).data ?? {};
  return { ...EMPTY, attempts: attempts.flatMap((attempt) => attemptSchema.safeParse(attempt).data ?? []) };
}

export const PROGRESS: PartFormat<Progress> = {
  name: 'puzzles',
  version: 1,
  schema: progressSchema,
  empty: EMPTY,
  salvage,
  merge: (ours, theirs) => ({
    attempts: union(ours.attempts, theirs.attempts, ({ id, at }) => `${id} ${at}`).sort(
      (a, b) => a.at - b.at,
    ),
    open: ours.open ?? theirs.open,
    own: union(ours.own, theirs.own),
    scanned: union(ours.scanned, theirs.scanned),
  }),
};

/** Newcomers start among the easy ones, and move fast at first. */
const NEWCOMER: Rating = { ...UNRATED, rating: 1000, deviation: 250 };
/** A puzzle's rating is an estimate too. */
const PUZZLE_DEVIATION = 100;
const SETTLED_DEVIATION = 110;
const RECENT = 12;

/** Gives the open puzzle its result, unless it has one. */
export function settle(progress: Progress, result: PuzzleResult, rating: number | null): Progress {
  const { open, attempts } = progress;
  if (!open || open.result) return progress;
  // A clock that was put back must not reorder the attempts when two copies are merged.
  const at = Math.max(Date.now(), (attempts.at(-1)?.at ?? 0) + 1);
  return {
    ...progress,
    open: { ...open, result },
    attempts: [...attempts, { id: open.id, result, rating, at }],
  };
}

export const solvedIds = ({ attempts }: Progress): Set<string> =>
  new Set(attempts.filter(({ result }) => result === 'solved').map(({ id }) => id));

export function ownWaiting(progress: Progress): string[] {
  const solved = solvedIds(progress);
  return progress.own.filter((id) => !solved.has(id));
}

export function recordOf(progress: Progress): PuzzleRecord {
  const { attempts } = progress;
  const met = new Set<string>();
  let player = NEWCOMER;
  const results = attempts.map(({ id, result, rating }) => {
    const isRepeat = met.has(id);
    met.add(id);
    if (isRepeat || rating === null || result === 'hinted') return { result, change: null };
    const before = Math.round(player.rating);
    player = rate(player, [
      { opponent: { rating, deviation: PUZZLE_DEVIATION }, score: Number(result === 'solved') },
    ]);
    return { result, change: Math.round(player.rating) - before };
  });
  return {
    rating: Math.round(player.rating),
    provisional: player.deviation > SETTLED_DEVIATION,
    tried: met.size,
    solved: solvedIds(progress).size,
    run: attempts.length - 1 - attempts.findLastIndex(({ result }) => result !== 'solved'),
    recent: results.slice(-RECENT),
    ownWaiting: ownWaiting(progress).length,
  };
}
