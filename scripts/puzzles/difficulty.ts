// Rates a puzzle by how a panel of limited solvers fares on it. The panel's own ratings are nominal.
import type { Board } from '@main/bots/generals/engine/board';
import { NONE, type Code } from '@main/bots/generals/engine/cards';
import { giveOf, ownDropOf, rivalDropOf, takeOf, type Move } from '@main/bots/generals/engine/moves';
import { appealOf, noise } from '@main/bots/generals/instinct';
import { surelyLoses, type Known, type Proof } from '@main/bots/generals/proof/prove';
import { turnsOf } from '@main/bots/generals/proof/replies';
import type { Goal } from '@shared/games/generals/puzzles';
import { maxBy, range, sum } from '@shared/lists';
import type { Random } from '@shared/random';

/** How many turns ahead a solver must look to know a solution on sight. */
const DEPTH: Record<Goal, number> = { 'win-now': 1, survive: 2, 'win-in-two': 3 };
const TRIES = 24;
const HAZE = { cards: 4, table: 55 };

/** Each solver looks `depth` turns ahead, at only the `width` turns that appeal most. */
const PANEL = [1, 2, 3].flatMap((depth) =>
  [1, 2, 4, 8, 16, 32].map((width) => ({ depth, width, rating: 200 + 350 * depth + 170 * Math.log2(width) })),
);
const SCALE = range(201).map((step) => 400 + 10 * step);

const rankOf = (card: Code): number => (card === NONE ? 0 : (card & 15) + 1);

/** To someone who looks at the cards and not at the armies: keep high cards, and give low ones. */
const faceValue = (move: Move): number =>
  rankOf(takeOf(move)) - rankOf(giveOf(move)) + (rankOf(rivalDropOf(move)) - rankOf(ownDropOf(move))) / 2;

function byAppeal(board: Board, readsTable: boolean, random: Random): Move[] {
  const appeal = (move: Move): number =>
    readsTable
      ? appealOf(board, move) + HAZE.table * noise(random)
      : faceValue(move) + HAZE.cards * noise(random);
  return turnsOf(board)
    .map((move) => ({ move, worth: appeal(move) }))
    .sort((one, other) => other.worth - one.worth)
    .map(({ move }) => move);
}

/** The rating at which the panel would be expected to solve it as often as it did. */
export function ratingOf(known: Known, { goal, solutions }: Proof, random: Random): number {
  const losing = new Set(turnsOf(known.board).filter((move) => surelyLoses(known, move)));
  const solved = range(TRIES).flatMap((round) => {
    const order = byAppeal(known.board, round % 2 === 0, random);
    return PANEL.filter(({ depth, width }) => {
      const looked = order.slice(0, width);
      if (depth >= DEPTH[goal]) return looked.some((move) => solutions.includes(move));
      const chosen = looked.find((move) => depth < DEPTH.survive || !losing.has(move));
      return chosen !== undefined && solutions.includes(chosen);
    });
  });
  const expected = (rating: number): number =>
    TRIES * sum(PANEL.map((solver) => 1 / (1 + 10 ** ((rating - solver.rating) / 400))));
  return maxBy(SCALE, (rating) => -Math.abs(expected(rating) - solved.length));
}

/** Whether the turn that looks best, by its cards or by the armies, is wrong. */
export const hasTemptation = ({ board }: Known, { solutions }: Proof): boolean =>
  [faceValue, (move: Move) => appealOf(board, move)].some(
    (worth) => !solutions.includes(maxBy(turnsOf(board), worth)),
  );
