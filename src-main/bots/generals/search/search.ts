import { at, maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import type { Board } from '../engine/board';
import { NOBODY } from '../engine/cards';
import { MoveList, type Move } from '../engine/moves';
import type { Knowledge } from '../knowledge';
import type { Network } from '../net/network';
import type { Limit } from './limit';
import { Policy } from './policy';
import { Worlds } from './worlds';

/** Turns played out after the one being judged. One is worse at 50 ms, and three is no better. */
const DEPTH = 2;
/** The network's own opinion of a turn counts for this many worlds. */
const PRIOR_WORLDS = 3;
/** How much two turns' results differ in one world, in a level game. */
const SPREAD = 0.26;
/** A turn is dropped when it trails by this many standard errors. */
const CONFIDENCE = 1.7;
const MOST_WORLDS = 4000;
/** The general expects a casual reply in this share of worlds. More sets better traps, but costs against strong play. */
const CASUAL_REPLIES = 0.4;
/** Handing over the win is worse than leaving it to be found. */
const RESIGNATION = 1e-6;

export interface Candidate {
  move: Move;
  /** Each side's chance after it. */
  chances: number[];
  /** The mover's. */
  chance: number;
}

const sensibleMoves = new MoveList('sensible');

function judge(network: Network, board: Board, after: Board, move: Move): Candidate {
  const chance = network.evaluate(after.copy(board).play(move), board.mover);
  const resigns = after.winner !== NOBODY && after.winner !== board.side;
  const { chances } = network;
  return { move, chances: [chances[0]!, chances[1]!, chances[2]!], chance: resigns ? -RESIGNATION : chance };
}

/** The network's opinion of every sensible turn, with no search. */
export function firstLook(network: Network, board: Board): Candidate[] {
  const after = board.clone();
  return sensibleMoves
    .fill(board)
    .toArray()
    .map((move) => judge(network, board, after, move));
}

const favouriteOf = (candidates: readonly Candidate[]): Candidate =>
  maxBy(candidates, ({ chance }) => chance);

/**
 * Races the promising turns against each other. In each sampled world a turn is followed by a few more, every one
 * chosen from what its own mover would see, so no guess leaks into a choice that could not know it.
 */
class Race {
  private readonly policy: Policy;
  private readonly worlds: Worlds;
  private readonly board: Board;
  private weight = PRIOR_WORLDS;

  constructor(
    private readonly network: Network,
    knowledge: Knowledge,
    private readonly random: Random,
    private readonly casualShare: number,
  ) {
    this.policy = new Policy(network);
    this.worlds = new Worlds(knowledge, random);
    this.board = knowledge.board.clone();
  }

  /** The turns that may yet prove best. */
  contenders(field: readonly Candidate[], kept: Candidate | null): Candidate[] {
    const best = favouriteOf(field).chance;
    const spread = SPREAD * 2 * Math.sqrt(Math.max(best * (1 - best), 0.02));
    const margin = (CONFIDENCE * spread) / Math.sqrt(this.weight);
    return field.filter(
      (each) => each === kept || each.chance === best || each.chance > Math.max(best - margin, 0),
    );
  }

  /** Tries every turn in one more world. If the limit cuts that short, none of it counts. */
  lap(field: readonly Candidate[], limit: Limit): boolean {
    const results: number[] = [];
    this.worlds.advance();
    // Evenly spaced, so that a short race meets its share too.
    const casual = (this.weight * this.casualShare) % 1 < this.casualShare;
    for (const { move } of field) {
      if (!limit.allows(this.policy.nodes)) return false;
      this.playOut(move, casual);
      const { chances } = this.network;
      results.push(chances[0]!, chances[1]!, chances[2]!);
    }
    this.weight++;
    field.forEach((candidate, index) => {
      const { chances } = candidate;
      for (let side = 0; side < 3; side++)
        chances[side]! += (results[3 * index + side]! - chances[side]!) / this.weight;
      candidate.chance = at(chances, this.worlds.board.side);
    });
    return true;
  }

  private playOut(move: Move, casual: boolean): void {
    const { board, policy, worlds } = this;
    worlds.rewind();
    board.copy(worlds.board).play(move);
    for (let turn = 0; turn < DEPTH && board.winner === NOBODY; turn++) {
      board.refill(worlds);
      board.play(casual && turn === 0 ? policy.chooseCasually(board, this.random) : policy.choose(board));
    }
    policy.nodes++;
    this.network.evaluate(board, worlds.board.mover);
  }
}

export interface Search {
  network: Network;
  knowledge: Knowledge;
  random: Random;
  limit: Limit;
}

/** The best turn against an opponent who may or may not be strong. It answers early when the choice is clear. */
export function bestTurn({ network, knowledge, random, limit }: Search): Candidate {
  let field = firstLook(network, knowledge.board);
  const favourite = favouriteOf(field);
  if (favourite.chance === 1 || favourite.chance <= 0) return favourite;
  const race = new Race(network, knowledge, random, CASUAL_REPLIES);
  for (let laps = 0; laps < MOST_WORLDS; laps++) {
    field = race.contenders(field, null);
    if (field.length === 1 || !race.lap(field, limit)) break;
  }
  return favouriteOf(field);
}

/**
 * The best turn beside a given one (by default the network's favourite), both followed to the end of the limit
 * and against strong replies alone, so that their chances are sound.
 */
export function compareTurn(
  { network, knowledge, random, limit }: Search,
  move = favouriteOf(firstLook(network, knowledge.board)).move,
): { best: Candidate; given: Candidate } {
  const { board } = knowledge;
  const given = judge(network, board, board.clone(), move);
  let field = [given, ...firstLook(network, board).filter((other) => other.move !== move)];
  const race = new Race(network, knowledge, random, 0);
  for (let laps = 0; laps < MOST_WORLDS; laps++) {
    field = race.contenders(field, given);
    if (!race.lap(field, limit)) break;
  }
  return { best: favouriteOf(field), given };
}
