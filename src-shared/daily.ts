import { isDay, type Day } from './days';
import type { GameId } from './games/types';

/** A finished challenge. The score is tries for the puzzle, the editor's for the square, and steps for the case. */
export interface DayResult {
  score: number;
  par: number;
  /** Hints or nudges that were taken. */
  help: number;
  /** The puzzle's answer was shown. */
  gaveUp?: boolean;
}

/** A square that is known only from History is done, but has no result until it is next opened. */
export interface Standing {
  done: boolean;
  result?: DayResult;
}

export type Progress = Record<GameId, Record<Day, Standing>>;

export function againstPar(game: GameId, { score, par, gaveUp }: DayResult): 'beaten' | 'matched' | 'missed' {
  if (gaveUp) return 'missed';
  if (score === par) return 'matched';
  return score > par === (game === 'scorpion') ? 'beaten' : 'missed';
}

export const isStarred = (game: GameId, result?: DayResult): boolean =>
  result !== undefined && result.help === 0 && againstPar(game, result) !== 'missed';

/** A profile has one table for each day, so its square is dealt once and is found again in History by its id alone. */
export const squareTableId = (day: Day, profile: string): string => `scorpion-daily-${day}-${profile}`;

export function dayOfTable(id: string): Day | undefined {
  const day = /^scorpion-daily-(.{10})-/.exec(id)?.[1];
  return day && isDay(day) ? day : undefined;
}
