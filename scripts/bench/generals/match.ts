import type { Budget } from '@main/bots/bot';
import { NOBODY } from '@main/bots/generals/engine/cards';
import { deal } from '@main/bots/generals/engine/deal';
import type { Player } from '@main/bots/generals/players';
import type { Rules } from '@shared/games/generals/contract';
import { rulesFor, TURN_LIMIT } from '@shared/games/generals/sides';
import { at, maxBy, range } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { Witness } from './witness';

export interface Table {
  rules: Rules;
  fairStart: boolean;
}
export const PUBLISHED: Table = { rules: rulesFor(2), fairStart: false };

export interface GameRecord {
  /** The starter's side is 0. */
  winner: number;
  turns: number;
  paratrooperFinish: boolean;
}

/** One game on the packed engine, with a player for each side. The seed fixes the deal. */
export function playGame(
  { rules, fairStart }: Table,
  sides: Player[],
  budget: Budget,
  seed: number,
): GameRecord {
  const luck = createRandom(seedFrom(seed, 'cards'));
  const random = createRandom(seedFrom(seed, 'players'));
  const board = deal(rules, luck, (offer, seat) =>
    fairStart && seat === 0
      ? maxBy(offer, (card) => -(card & 15))
      : at(sides, seat % rules.sideCount).keep(offer, rules, random),
  );
  const witness = new Witness(fairStart);
  let turns = 0;
  let dropped = false;
  for (; board.winner === NOBODY && turns < TURN_LIMIT; turns++) {
    const { mover, side } = board.refill(luck);
    const held = board.paratrooper(mover);
    const move = at(sides, side).move(witness.tell(board), random, budget);
    witness.note(board, move);
    board.play(move);
    dropped = board.paratrooper(mover) !== held;
  }
  return { winner: board.winner, turns, paratrooperFinish: dropped && board.winner !== NOBODY };
}

export interface Match {
  games: number;
  seed: number | string;
  budget: Budget;
  table?: Table;
}

/** How many games `player` wins against copies of `rival`, taking each side of each deal in turn. */
export function countWins(
  player: Player,
  rival: Player,
  { games, seed, budget, table = PUBLISHED }: Match,
): number {
  const { sideCount } = table.rules;
  return range(games).filter((game) => {
    const own = game % sideCount;
    const sides = range(sideCount).map((side) => (side === own ? player : rival));
    return playGame(table, sides, budget, seedFrom(seed, Math.floor(game / sideCount))).winner === own;
  }).length;
}
