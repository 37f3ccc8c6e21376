import type { Card } from './cards';
import type { Origin, Position, Rules, Turn } from './contract';
import type { LineStep } from './line';
import { TACTICS, type Tactic } from './tactics';

export const GOALS = ['win-now', 'win-in-two', 'survive'] as const;
export type Goal = (typeof GOALS)[number];

/** With this many cards in the deck, no reshuffle can come before the solver's second turn. */
export const WIN_IN_TWO_DECK = 4;

/** Proofs cover the published game for two. Fair Start changes only the deal. */
export const isProvable = (rules: Rules): boolean =>
  rules.seatCount === 2 && !rules.airdrop && !rules.lastStand;

/** All that the player to move knows. */
export interface Setting {
  position: Position;
  /** The mover's own. */
  paratrooper: Card | null;
  /** Every card that was ever face up, and so is not the opponent's Paratrooper. */
  seen: Card[];
}

/** What a player can ask for: a goal, a tactic, or the blunders of their own games. */
export const THEMES = [...GOALS, ...TACTICS, 'own'] as const;
export type Theme = (typeof THEMES)[number];

/** Where a player's own blunder was made. */
export interface Source {
  game: string;
  opponent: string;
  startedAt: number;
  played: Turn;
}

/** A puzzle as its solver is shown it, with nothing that gives the answer away. */
export interface Puzzle extends Setting {
  id: string;
  goal: Goal;
  source?: Source;
}

/** What is told once a puzzle is solved or given up. */
export interface Debrief {
  themes: Tactic[];
  /** Null for a player's own blunder. */
  rating: number | null;
  /** How many first turns solve it. */
  solutionCount: number;
}

/** What came of the latest of a solver's turns. `line` starts at the puzzle's position. */
export type Verdict =
  | { result: 'solved'; line: LineStep[]; debrief: Debrief }
  /** The line ends with the reply, which leaves the solver a win to find. */
  | { result: 'onward'; line: LineStep[] }
  /** The line ends with the wrong turn and what beats it. */
  | { result: 'wrong'; line: LineStep[] };

/** The card that matters most in a solution. */
export interface Clue {
  card: Origin;
  use: 'take' | 'give';
}
