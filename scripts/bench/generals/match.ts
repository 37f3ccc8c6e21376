import type { Budget } from '@main/bots/bot';
import { DECK, RECRUITS, CAMP, type Board } from '@main/bots/generals/engine/board';
import { bitOf, HIDDEN, NOBODY, NONE, RANK_COUNT, type Code } from '@main/bots/generals/engine/cards';
import { deal } from '@main/bots/generals/engine/deal';
import type { Knowledge } from '@main/bots/generals/knowledge';
import type { Player } from '@main/bots/generals/players';
import type { Rules } from '@shared/games/generals/contract';
import { rulesFor, TURN_LIMIT } from '@shared/games/generals/sides';
import { at, maxBy, range } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';

const ALL_CODES = range(4).flatMap((suit) => range(RANK_COUNT).map((rank): Code => 16 * suit + rank));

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

/** Strips a full board down to what its mover may know. `seen` gathers every card that was face up, by suit. */
export function hide(full: Board, seen: Int32Array, fairStart: boolean): Knowledge {
  const board = full.clone();
  const { cells } = board;
  for (let seat = 0; seat < board.rules.seatCount; seat++) {
    if (seat === board.mover || board.paratrooper(seat) === NONE) continue;
    board.toggle(DECK, board.paratrooper(seat));
    board.setParatrooper(seat, HIDDEN);
  }
  for (let suit = 0; suit < 4; suit++) seen[suit]! |= cells[CAMP + suit]! | cells[RECRUITS + suit]!;
  const suspects = ALL_CODES.filter((card) => cells[DECK + (card >> 4)]! & ~seen[card >> 4]! & bitOf(card));
  return { board, suspects, handicapped: fairStart ? 0 : null };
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
  const seen = new Int32Array(4);
  let turns = 0;
  let dropped = false;
  for (; board.winner === NOBODY && turns < TURN_LIMIT; turns++) {
    const { mover, side } = board.refill(luck);
    const held = board.paratrooper(mover);
    board.play(at(sides, side).move(hide(board, seen, fairStart), random, budget));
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
