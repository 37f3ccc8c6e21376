import type { Rules } from '@shared/games/generals/contract';
import { at, maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import type { Budget } from '../bot';
import { greedyMove, randomMove, twoPlyMove } from './baselines';
import type { Code } from './engine/cards';
import type { Move } from './engine/moves';
import type { Knowledge } from './knowledge';
import { networkFor } from './net/weights';
import { Limit } from './search/limit';
import { bestTurn } from './search/search';
import { temperedMove, TEMPERS, type Temper } from './tempers';

export interface Player {
  keep(choices: readonly Code[], rules: Rules, random: Random): Code;
  /** A time budget runs from `startedAt`, or else from the call. */
  move(knowledge: Knowledge, random: Random, budget: Budget, startedAt?: number): Move;
}

const GENERAL_PACE: Budget = { ms: 400 };

export const orPace = (budget: Budget, pace: Budget): Budget =>
  budget.ms === undefined && budget.nodes === undefined ? pace : budget;

const keepHighest = (choices: readonly Code[]): Code => maxBy(choices, (card) => card & 15);

export function keepBest(choices: readonly Code[], rules: Rules): Code {
  const { draftValues } = networkFor(rules);
  return maxBy(choices, (card) => at(draftValues, card & 15));
}

export const tempered = (temper: Temper): Player => ({
  keep: temper.eye === 'glance' ? keepHighest : keepBest,
  move: ({ board }, random) => temperedMove(temper, board, random),
});

const generalMove: Player['move'] = (knowledge, random, budget, startedAt) => {
  const limit = new Limit(orPace(budget, GENERAL_PACE), startedAt);
  return bestTurn({ network: networkFor(knowledge.board.rules, 'general'), knowledge, random, limit }).move;
};

const sergeant = tempered(TEMPERS.sergeant);

export const PLAYERS = {
  random: {
    keep: (choices, _rules, random) => random.pick(choices),
    move: ({ board }, random) => randomMove(board, random),
  },
  greedy: { keep: keepHighest, move: ({ board }, random) => greedyMove(board, random) },
  'two-ply': { keep: keepHighest, move: ({ board }, random) => twoPlyMove(board, random) },
  mascot: tempered(TEMPERS.mascot),
  drummer: tempered(TEMPERS.drummer),
  recruit: tempered(TEMPERS.recruit),
  cook: tempered(TEMPERS.cook),
  corporal: tempered(TEMPERS.corporal),
  sergeant,
  lieutenant: tempered(TEMPERS.lieutenant),
  captain: tempered(TEMPERS.captain),
  colonel: tempered(TEMPERS.colonel),
  general: { keep: keepBest, move: generalMove },
  default: sergeant,
} satisfies Record<string, Player>;

export type PlayerId = keyof typeof PLAYERS;
export const PLAYER_IDS = Object.keys(PLAYERS) as PlayerId[];
