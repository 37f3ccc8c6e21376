import type { Rules } from '@shared/games/generals/contract';
import { at, maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import type { Budget } from '../bot';
import { greedyMove, randomMove, twoPlyMove } from './baselines';
import type { Code } from './engine/cards';
import { MoveList, type Move } from './engine/moves';
import { appealOf, noise } from './instinct';
import type { Knowledge } from './knowledge';
import { networkFor } from './net/weights';
import { Limit } from './search/limit';
import { bestTurn, firstLook } from './search/search';

export interface Player {
  keep(choices: readonly Code[], rules: Rules, random: Random): Code;
  /** A time budget runs from `startedAt`, or else from the call. */
  move(knowledge: Knowledge, random: Random, budget: Budget, startedAt?: number): Move;
}

const GENERAL_PACE: Budget = { ms: 400 };

/** How far each level misjudges a turn: the first in points of `standing`, the others in log-odds. */
const HAZE = { recruit: 55, sergeant: 0.8, captain: 0.3 };

export const orPace = (budget: Budget, pace: Budget): Budget =>
  budget.ms === undefined && budget.nodes === undefined ? pace : budget;

const keepHighest = (choices: readonly Code[]): Code => maxBy(choices, (card) => card & 15);

export function keepBest(choices: readonly Code[], rules: Rules): Code {
  const { draftValues } = networkFor(rules);
  return maxBy(choices, (card) => at(draftValues, card & 15));
}

const sensibleMoves = new MoveList('sensible');

/** Sees a win and likes a high card, but never asks what the turn leaves for the opponent. */
const recruitMove: Player['move'] = ({ board }, random) =>
  maxBy(sensibleMoves.fill(board).toArray(), (move) => appealOf(board, move) + HAZE.recruit * noise(random));

/** Trusts the network's first look, through a haze. A win is never missed, and a trap now and then. */
const hazyMove =
  (level: 'sergeant' | 'captain'): Player['move'] =>
  ({ board }, random) =>
    maxBy(firstLook(networkFor(board.rules), board), ({ chance }) => {
      if (chance < 0) return -Infinity;
      return Math.log((chance + 0.02) / (1 - chance)) + HAZE[level] * noise(random);
    }).move;

const generalMove: Player['move'] = (knowledge, random, budget, startedAt) => {
  const limit = new Limit(orPace(budget, GENERAL_PACE), startedAt);
  return bestTurn({ network: networkFor(knowledge.board.rules), knowledge, random, limit }).move;
};

const sergeant: Player = { keep: keepBest, move: hazyMove('sergeant') };

export const PLAYERS = {
  random: {
    keep: (choices, _rules, random) => random.pick(choices),
    move: ({ board }, random) => randomMove(board, random),
  },
  greedy: { keep: keepHighest, move: ({ board }, random) => greedyMove(board, random) },
  'two-ply': { keep: keepHighest, move: ({ board }, random) => twoPlyMove(board, random) },
  recruit: { keep: keepHighest, move: recruitMove },
  sergeant,
  captain: { keep: keepBest, move: hazyMove('captain') },
  general: { keep: keepBest, move: generalMove },
  default: sergeant,
} satisfies Record<string, Player>;

export type PlayerId = keyof typeof PLAYERS;
export const PLAYER_IDS = Object.keys(PLAYERS) as PlayerId[];
