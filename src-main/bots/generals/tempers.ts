// The ladder below the general. None searches or reads a clock, so each is as strong on one computer as on another.
import { rulesFor } from '@shared/games/generals/sides';
import { maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { Board } from './engine/board';
import { MoveList, type Move } from './engine/moves';
import { HABITS, type Habit } from './habits';
import { appealOf, noise } from './instinct';
import { networkFor } from './net/weights';
import { firstLook } from './search/search';

export interface Temper {
  /** A glance counts what is on the table, in points of `standing`. The network judges in log-odds. */
  eye: 'glance' | 'network';
  /** How far it misjudges a turn, in the eye's unit. */
  haze: number;
  /** What it does for its own sake, and what that is worth to it in the same unit. */
  loves?: { habit: Habit; worth: number };
}

export const TEMPERS = {
  mascot: { eye: 'glance', haze: 115, loves: { habit: 'takesRed', worth: 210 } },
  drummer: { eye: 'glance', haze: 82, loves: { habit: 'dropsParatrooper', worth: 195 } },
  recruit: { eye: 'glance', haze: 55 },
  cook: { eye: 'network', haze: 1.35, loves: { habit: 'overfeeds', worth: 2.3 } },
  corporal: { eye: 'network', haze: 1.2, loves: { habit: 'takesGeneral', worth: 2.5 } },
  sergeant: { eye: 'network', haze: 0.8 },
  lieutenant: { eye: 'network', haze: 0.4, loves: { habit: 'gainsLead', worth: 1.9 } },
  captain: { eye: 'network', haze: 0.3 },
  colonel: { eye: 'network', haze: 0.13, loves: { habit: 'breaksLead', worth: 1.5 } },
} satisfies Record<string, Temper>;

const sensibleMoves = new MoveList('sensible');
const after = new Board(rulesFor(2));

/** A win is never missed. A glance never asks what the turn leaves, and the network sees a trap through its haze. */
export function temperedMove({ eye, haze, loves }: Temper, board: Board, random: Random): Move {
  const whim = (move: Move): number =>
    haze * noise(random) +
    (loves && HABITS[loves.habit](board, move, after.copy(board).play(move)) ? loves.worth : 0);

  if (eye === 'glance')
    return maxBy(sensibleMoves.fill(board).toArray(), (move) => appealOf(board, move) + whim(move));
  return maxBy(firstLook(networkFor(board.rules), board), ({ move, chance }) =>
    chance < 0 ? -Infinity : Math.log((chance + 0.02) / (1 - chance)) + whim(move),
  ).move;
}
