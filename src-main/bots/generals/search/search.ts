import { at, maxBy, range } from '@shared/lists';
import type { Random } from '@shared/random';
import type { Board } from '../engine/board';
import { NOBODY } from '../engine/cards';
import { MoveList, type Move } from '../engine/moves';
import type { Knowledge } from '../knowledge';
import type { Network } from '../net/network';
import { readSeat, styleAt, type Reading } from '../reading/reading';
import type { Style } from '../reading/styles';
import type { Limit, Think } from './limit';
import { Policy } from './policy';
import { Worlds } from './worlds';

interface Course {
  /** Turns played out after the one being judged. */
  depth: number;
  /** The position is judged after this many of them, and after each further one. The result is the mean. */
  judgedFrom: number;
  /** The network's own opinion of a turn counts for this many worlds. With fewer, luck overrules it. */
  priorWorlds: number;
}

/** A later position is judged more truly but holds more luck, which takes more worlds to average out. */
const COURSES: Record<Think, Course> = {
  hasty: { depth: 2, judgedFrom: 1, priorWorlds: 2 },
  steady: { depth: 3, judgedFrom: 1, priorWorlds: 3 },
  long: { depth: 4, judgedFrom: 3, priorWorlds: 8 },
};
/**
 * How far a turn may trail after one world of a level game. It starts wide, since the search gains most where the
 * network is badly wrong, and closes with more worlds and as the budget runs out.
 */
const MARGIN = 0.43;
const MOST_WORLDS = 4000;
/** An irrational step spreads the styles evenly over the worlds, so that a short race meets its share of each. */
const STYLE_STEP = Math.sqrt(17);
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
  private readonly course: Course;
  private weight: number;

  /** `readings` is by seat. A seat without one plays as the network would. */
  constructor(
    private readonly search: Search,
    private readonly readings: (Reading | null)[] = [],
  ) {
    this.policy = new Policy(search.network);
    this.worlds = new Worlds(search.knowledge, search.random);
    this.board = search.knowledge.board.clone();
    this.course = COURSES[search.limit.think];
    this.weight = this.course.priorWorlds;
  }

  /** The turns that may yet prove best. */
  contenders(field: readonly Candidate[], kept: Candidate | null): Candidate[] {
    const best = favouriteOf(field).chance;
    const level = 2 * Math.sqrt(Math.max(best * (1 - best), 0.02));
    const margin = (MARGIN * level * this.search.limit.left(this.policy.nodes)) / Math.sqrt(this.weight);
    return field.filter(
      (each) => each === kept || each.chance === best || each.chance > Math.max(best - margin, 0),
    );
  }

  /** Tries every turn in one more world. If the limit cuts that short, none of it counts. */
  lap(field: readonly Candidate[]): boolean {
    const { limit } = this.search;
    const results: number[] = [];
    this.worlds.advance();
    const styles = this.readings.map(
      (reading) => reading && styleAt(reading, (this.weight * STYLE_STEP) % 1),
    );
    for (const { move } of field) {
      if (!limit.allows(this.policy.nodes)) return false;
      results.push(...this.playOut(move, styles));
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

  /** Each side's chance. */
  private playOut(move: Move, styles: readonly (Style | null)[]): number[] {
    const { network, random } = this.search;
    const { board, course, policy, worlds } = this;
    worlds.rewind();
    board.copy(worlds.board).play(move);
    const totals = [0, 0, 0];
    for (let turn = 1; turn <= course.depth; turn++) {
      if (board.winner === NOBODY) {
        const style = styles[board.refill(worlds).mover];
        board.play(style ? policy.chooseAs(style, board, random) : policy.choose(board));
      }
      if (turn < course.judgedFrom) continue;
      policy.nodes++;
      network.evaluate(board, worlds.board.mover);
      for (let side = 0; side < 3; side++) totals[side]! += network.chances[side]!;
    }
    return totals.map((total) => total / (course.depth - course.judgedFrom + 1));
  }
}

export interface Search {
  network: Network;
  knowledge: Knowledge;
  random: Random;
  limit: Limit;
}

/** The best turn against the others as they have played so far. It answers early when the choice is clear. */
export function bestTurn(search: Search): Candidate {
  const { network, knowledge, limit } = search;
  const { mover, rules } = knowledge.board;
  let field = firstLook(network, knowledge.board);
  const favourite = favouriteOf(field);
  if (favourite.chance === 1 || favourite.chance <= 0) return favourite;
  // A hasty race has too few worlds to spend any on guesses about a stranger.
  const hasPlayed = (seat: number) => knowledge.past.some(({ board }) => board.mover === seat);
  const isRead = (seat: number) => seat !== mover && (limit.think !== 'hasty' || hasPlayed(seat));
  const readings = range(rules.seatCount).map((seat) => (isRead(seat) ? readSeat(seat, search) : null));
  const race = new Race(search, readings);
  for (let laps = 0; laps < MOST_WORLDS; laps++) {
    field = race.contenders(field, null);
    if (field.length === 1 || !race.lap(field)) break;
  }
  return favouriteOf(field);
}

/**
 * The best turn beside a given one (by default the network's favourite), both followed to the end of the limit
 * and against strong replies alone, so that their chances are sound.
 */
export function compareTurn(
  search: Search,
  move = favouriteOf(firstLook(search.network, search.knowledge.board)).move,
): { best: Candidate; given: Candidate } {
  const { network } = search;
  const { board } = search.knowledge;
  const given = judge(network, board, board.clone(), move);
  let field = [given, ...firstLook(network, board).filter((other) => other.move !== move)];
  const race = new Race(search);
  for (let laps = 0; laps < MOST_WORLDS; laps++) {
    field = race.contenders(field, given);
    if (!race.lap(field)) break;
  }
  return { best: favouriteOf(field), given };
}
