import { at } from '@shared/lists';
import type { AlphaBeta } from './alpha-beta';
import { WON } from './evaluation';
import { chanceOf } from './network';
import { listMoves, MOST_MOVES } from './position';
import type { Worlds } from './worlds';

interface Stage {
  moves: number;
  depth: number;
  /** The share of the budget by which the stage ends. */
  until: number;
}

/** Ever fewer moves get ever more worlds. A fourth turn of depth costs more in worlds than it gains. */
const STAGES: Stage[] = [
  { moves: MOST_MOVES, depth: 1, until: 0.08 },
  { moves: 8, depth: 3, until: 0.35 },
  { moves: 4, depth: 3, until: 0.7 },
  { moves: 2, depth: 3, until: 0.995 },
];

/** The move with the best mean chance over sampled worlds. `spent` tells what share of the budget is gone. */
export function bestMove(worlds: Worlds, searcher: AlphaBeta, spent: () => number): number {
  const { position, deck } = worlds;
  const moves = new Int32Array(MOST_MOVES);
  let field = Array.from(moves.subarray(0, listMoves(position, moves)), (move) => ({
    move,
    total: 0,
    latest: 0,
  }));

  worlds.sample();
  const winner = field.find(({ move }) => searcher.scoreMove(position, move, deck, 1) === WON);
  if (winner) return winner.move;

  /** All the moves meet the same world, so a world that time cuts short counts for none of them. */
  function tryWorld(depth: number): void {
    worlds.sample();
    for (const entry of field) {
      if (depth > 1 && spent() >= 1) return;
      const score = searcher.scoreMove(position, entry.move, deck, depth);
      // Among lost moves, one that leaves the opponent something to find is better than resigning.
      entry.latest = score === -WON ? -1 : chanceOf(score);
    }
    for (const entry of field) entry.total += entry.latest;
  }

  let lastDepth = 0;
  for (const { moves: kept, depth, until } of STAGES) {
    field = field.slice(0, kept);
    // A shallower result only breaks ties.
    if (depth !== lastDepth) for (const entry of field) entry.total *= 1e-6;
    lastDepth = depth;
    do tryWorld(depth);
    while (spent() < until);
    field.sort((one, other) => other.total - one.total);
  }
  return at(field, 0).move;
}
