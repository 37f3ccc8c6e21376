import { z } from 'zod';
import type { DayResult, Progress } from '../daily';
import { isDay } from '../days';
import { turnSchema, type Turn } from '../games/generals/contract';
import type { Puzzle } from '../games/generals/puzzles';
import { MAX_CASE_STEPS, type Case, type CaseNudge, type CaseStep } from '../games/theory/case';
import { MAX_ENTRY_LENGTH } from '../games/theory/limits';
import { dailyText } from '../text/daily';

export const daySchema = z.string().refine(isDay, dailyText.noSuchDay);
export const puzzleTurnsSchema = z.array(turnSchema).max(2);

/** The screen names the day. The host never looks at its own clock for one. */
const onDay = z.object({ day: daySchema });
/** `steps` is how many the player saw on the board, so that a double click acts once. */
const onBoard = onDay.extend({ steps: z.int().min(0).max(MAX_CASE_STEPS) });

export const dailyParams = {
  'daily.progress': z.object({}),
  'daily.puzzle': onDay,
  'daily.attempt': onDay.extend({
    turns: puzzleTurnsSchema.optional(),
    event: z.enum(['wrong', 'hint', 'solved', 'revealed']).optional(),
  }),
  'daily.case': onDay,
  'daily.step': onBoard.extend({ text: z.string().trim().min(1).max(MAX_ENTRY_LENGTH) }),
  'daily.takeBack': onBoard,
  'daily.nudge': onBoard,
  'daily.deal': onDay,
  'daily.square': onDay,
};

export interface PuzzleView {
  puzzle: Puzzle;
  /** The solver's, so far. */
  turns: Turn[];
  result: DayResult | null;
}

export interface CaseView {
  cards: Case;
  par: number;
  trail: CaseStep[];
  nudges: number;
  /** The one that was given for the board as it stands. */
  nudge: CaseNudge | null;
  /** Par's, once the case is cracked. */
  route: CaseStep[] | null;
}

export interface SquareView {
  /** The day's table, if it has been dealt and is still stored. */
  table: { id: string; par: number } | null;
  result: DayResult | null;
  /** Of a finished table, the sense of each headline. */
  lines: { direction: 'across' | 'down'; sense: number }[];
}

export interface DailyReplies {
  'daily.progress': Progress;
  'daily.puzzle': PuzzleView;
  /** Notes what has happened on the board. A puzzle that has ended keeps its result. */
  'daily.attempt': PuzzleView;
  'daily.case': CaseView;
  /** A step that the bots cannot follow is refused, and changes nothing. */
  'daily.step': CaseView;
  'daily.takeBack': CaseView;
  'daily.nudge': CaseView;
  /** The table of the day's square, which is dealt only once. */
  'daily.deal': { id: string };
  'daily.square': SquareView;
}
