// Finds puzzles in games between the baselines, which never change, so that a seed always finds the same ones.
import { greedyMove, twoPlyMove } from '@main/bots/generals/baselines';
import { CAMP, DECK, DISCARD, type Board } from '@main/bots/generals/engine/board';
import { cardOf, codeOf, HIDDEN, NOBODY, NONE } from '@main/bots/generals/engine/cards';
import { deal } from '@main/bots/generals/engine/deal';
import { isClearCut, prove, type Known, type Proof } from '@main/bots/generals/proof/prove';
import { unknownCards } from '@main/bots/generals/proof/replies';
import { tableText } from '@main/puzzles/notation';
import { DECK as CARDS } from '@shared/games/generals/cards';
import { WIN_IN_TWO_DECK, type Goal } from '@shared/games/generals/puzzles';
import { rulesFor } from '@shared/games/generals/sides';
import { createRandom, seedFrom } from '@shared/random';
import { hasTemptation, ratingOf } from './difficulty';

export interface Find {
  table: string;
  goal: Goal;
  rating: number;
}

const RULES = rulesFor(2);
const MOST_SOLUTIONS: Record<Goal, number> = { 'win-now': 2, 'win-in-two': 2, survive: 1 };
/** Beginners need easy ones too: one game in this many may give a puzzle that is plain to see. */
const GENTLE = { every: 25, solutions: 4 };
/** Flawless defence leaves few tactics on the board. */
const CARELESS_SHARE = 0.3;
/** Nobody can lead three suits much sooner. */
const FIRST_TURN = 4;

/** Before any reshuffle, every card out of sight is one that was never seen. */
function moversView(truth: Board): Known {
  const board = truth.clone();
  const theirs = board.paratrooper(1 - board.mover);
  if (theirs !== NONE) {
    board.toggle(DECK, theirs);
    board.setParatrooper(1 - board.mover, HIDDEN);
  }
  return { board, suspects: unknownCards(board) };
}

function tableOf(board: Board): string {
  const pile = (start: number) => CARDS.filter((card) => board.holds(start, codeOf(card)));
  const own = board.paratrooper(board.mover);
  return tableText(
    [
      pile(4 * board.side),
      pile(4 * (1 - board.side)),
      pile(CAMP),
      [board.firstRecruit, board.secondRecruit].map(cardOf),
      pile(DISCARD),
      own === NONE ? [] : [cardOf(own)],
    ],
    board.paratrooper(1 - board.mover) !== NONE,
  );
}

function isWorthAsking(known: Known, proof: Proof, isGentle: boolean): boolean {
  const most = isGentle ? GENTLE.solutions : MOST_SOLUTIONS[proof.goal];
  return (
    proof.solutions.length <= most && (isGentle || hasTemptation(known, proof)) && isClearCut(known, proof)
  );
}

/** One at most, since the positions of a game are much alike. */
function puzzleInGame(seed: number, game: number, wanted: (goal: Goal) => boolean): Find | null {
  const random = createRandom(seedFrom(seed, game));
  const board = deal(RULES, random, (offer) => random.pick(offer));
  for (let turn = 0; board.count(DECK) >= WIN_IN_TWO_DECK; turn++) {
    const known = turn >= FIRST_TURN ? moversView(board) : null;
    const proof = known && prove(known);
    if (proof && wanted(proof.goal) && isWorthAsking(known, proof, game % GENTLE.every === 0))
      return { table: tableOf(board), goal: proof.goal, rating: ratingOf(known, proof, random) };
    board.play((random.next() < CARELESS_SHARE ? greedyMove : twoPlyMove)(board, random));
    if (board.winner !== NOBODY) break;
    board.refill(random);
  }
  return null;
}

/** Plays games until each goal has its quota, and gives the number of the game with each find. */
export function* mine(seed: number, quotas: Record<Goal, number>): Generator<[Find, number]> {
  const left = { ...quotas };
  const tables = new Set<string>();
  for (let game = 1; Object.values(left).some((count) => count > 0); game++) {
    const find = puzzleInGame(seed, game, (goal) => left[goal] > 0);
    if (!find || tables.has(find.table)) continue;
    tables.add(find.table);
    left[find.goal]--;
    yield [find, game];
  }
}
