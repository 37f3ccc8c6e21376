// The prover's answers in the rules' own terms: cards and turns, not codes and moves.
import type { Turn } from '@shared/games/generals/contract';
import type { Goal, Setting } from '@shared/games/generals/puzzles';
import type { Tactic } from '@shared/games/generals/tactics';
import { sameTurn } from '@shared/games/generals/turns';
import type { Move } from '../engine/moves';
import { knowledgeOf, turnOf } from '../knowledge';
import { tacticsOf } from '../tactics';
import { solutionsOf, type Known } from './prove';
import { turnsOf } from './replies';

export const knownIn = ({ position, paratrooper, seen }: Setting): Known =>
  knowledgeOf(position, paratrooper, seen);

/** Undefined for a turn that is not legal. */
export const moveFor = ({ board }: Known, turn: Turn): Move | undefined =>
  turnsOf(board).find((move) => sameTurn(turnOf(board, move), turn));

export function solvingTurns(setting: Setting, goal: Goal): Turn[] {
  const known = knownIn(setting);
  return solutionsOf(known, goal).map((move) => turnOf(known.board, move));
}

/** The tactics that every solution uses, so that a theme holds whichever one the solver finds. */
export const themesOf = ({ position, paratrooper }: Setting, solutions: readonly Turn[]): Tactic[] =>
  solutions
    .map((turn) => tacticsOf(position, paratrooper, turn))
    .reduce((shared, tactics) => shared.filter((tactic) => tactics.includes(tactic)));
