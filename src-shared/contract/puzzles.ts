import { z } from 'zod';
import { turnSchema, type Turn } from '../games/generals/contract';
import type { LineStep } from '../games/generals/line';
import {
  GOALS,
  THEMES,
  type Clue,
  type Debrief,
  type Puzzle,
  type Theme,
  type Verdict,
} from '../games/generals/puzzles';

export const puzzleIdSchema = z.string().regex(/^[a-z0-9@-]{1,80}$/);

/** `hinted` was helped and not missed, and moves no rating. */
export const PUZZLE_RESULTS = ['solved', 'hinted', 'missed'] as const;
export type PuzzleResult = (typeof PUZZLE_RESULTS)[number];

export interface PuzzleRecord {
  rating: number;
  provisional: boolean;
  tried: number;
  solved: number;
  /** How many of the latest were solved in a row. */
  run: number;
  /** The latest few, oldest first. `change` is null where the rating was not at stake. */
  recent: { result: PuzzleResult; change: number | null }[];
  /** How many of their own blunders are still to be put right. */
  ownWaiting: number;
}

/** The current profile's puzzle, and how far they have got with it. */
export interface Training {
  /** Null where the theme has none. */
  puzzle: Puzzle | null;
  /** The right turns so far. */
  turns: Turn[];
  /** Settled by the first wrong turn, the solution or a look at it. */
  result: PuzzleResult | null;
  /** Whether it can move the rating, or did. */
  rated: boolean;
  record: PuzzleRecord;
}

const attempt = z.object({ id: puzzleIdSchema, turns: z.array(turnSchema).max(2).default([]) });
const ofTheme = z.object({ theme: z.enum(THEMES).nullable().default(null) });

export const puzzleParams = {
  'puzzles.pick': z.object({
    seed: z.int(),
    goal: z.enum(GOALS).optional(),
    theme: z.enum(THEMES).exclude(['own']).optional(),
    easy: z.boolean().default(false),
  }),
  'puzzles.try': attempt.extend({ turns: z.array(turnSchema).min(1).max(2) }),
  'puzzles.hint': attempt,
  'puzzles.reveal': attempt,
  'puzzles.current': ofTheme,
  'puzzles.next': ofTheme,
  'puzzles.record': z.object({}),
  'puzzles.themes': z.object({}),
  'puzzles.scan': z.object({}),
};

export interface PuzzleReplies {
  /** The same for every player. */
  'puzzles.pick': Puzzle;
  /** These three count towards the rating if the puzzle is the profile's current one. */
  'puzzles.try': Verdict;
  'puzzles.hint': Clue;
  'puzzles.reveal': { line: LineStep[]; debrief: Debrief };
  'puzzles.current': Training;
  /** Moves on only from a puzzle that has its result. */
  'puzzles.next': Training;
  'puzzles.record': PuzzleRecord;
  'puzzles.themes': { theme: Theme; count: number; solved: number }[];
  /** Looks for blunders in the profile's latest games. */
  'puzzles.scan': PuzzleRecord;
}
