import { bitOf, CARDS, rankOf, suitOf } from './cards';
import { HOLDING, lowestRank, STRONGEST, WEAKEST } from './holdings';

/**
 * The table as the mover has it, in three rows of four suits. `OWN` and `OTHER` have a holding and, above it,
 * the rank plus one of an unused Paratrooper. `MARKET` has Boot Camp and, above it, the New Recruits.
 */
export type Position = Int32Array;

export const OWN = 0;
export const OTHER = 4;
export const MARKET = 8;
export const ABOVE = 13;

/** A basic move is the card taken times 64, plus the card given. These two lie beyond them all. */
export const DROP_ON_SELF = 4096;
export const DROP_ON_OTHER = 4097;
export const MOST_MOVES = 22;

export const emptyPosition = (): Position => new Int32Array(12);
export const isBasic = (move: number): boolean => move < DROP_ON_SELF;
export const takenBy = (move: number): number => move >> 6;
export const givenBy = (move: number): number => move & 63;

export function setParatrooper(position: Position, side: number, card: number): void {
  for (let suit = 0; suit < 4; suit++) position[side + suit]! &= HOLDING;
  position[side + suitOf(card)]! |= (rankOf(card) + 1) << ABOVE;
}

function paratrooperOf(position: Position, side: number): number {
  for (let suit = 0; suit < 4; suit++) {
    const above = position[side + suit]! >> ABOVE;
    if (above) return 16 * suit + above - 1;
  }
  return -1;
}

/** The opening that the first nine cards make: two Paratroopers, Boot Camp and the New Recruits. */
export function opening(cards: readonly number[]): Position {
  const position = emptyPosition();
  setParatrooper(position, OWN, cards[0]!);
  setParatrooper(position, OTHER, cards[1]!);
  for (const card of cards.slice(2, 7)) position[MARKET + suitOf(card)]! |= bitOf(card);
  for (const card of cards.slice(7, 9)) position[MARKET + suitOf(card)]! |= bitOf(card) << ABOVE;
  return position;
}

/** The cards in the deck or the discard pile. */
export function outOfPlay(position: Position): number[] {
  const paratroopers = [paratrooperOf(position, OWN), paratrooperOf(position, OTHER)];
  return CARDS.filter((card) => {
    const suit = suitOf(card);
    const market = position[MARKET + suit]!;
    const faceUp = position[OWN + suit]! | position[OTHER + suit]! | market | (market >> ABOVE);
    return !(faceUp & bitOf(card)) && !paratroopers.includes(card);
  });
}

const camp = new Int32Array(5);

/** Fills `moves`, and returns how many there are. */
export function listMoves(position: Position, moves: Int32Array): number {
  let count = 0;
  for (let suit = 0; suit < 4; suit++)
    for (let rest = position[MARKET + suit]! & HOLDING; rest; rest &= rest - 1)
      camp[count++] = 16 * suit + lowestRank(rest);
  count = 0;
  for (let take = 0; take < 5; take++)
    for (let give = 0; give < 5; give++) if (take !== give) moves[count++] = 64 * camp[take]! + camp[give]!;
  if (paratrooperOf(position, OWN) < 0) return count;
  moves[count++] = DROP_ON_SELF;
  moves[count++] = DROP_ON_OTHER;
  return count;
}

function place(position: Position, side: number, card: number, trimmed: Int16Array): void {
  const index = side + suitOf(card);
  const before = position[index]!;
  position[index] = (before & ~HOLDING) | trimmed[(before & HOLDING) | bitOf(card)]!;
}

/** Writes the next player's position. A basic move draws two cards of `deck`, from `top`. */
export function play(from: Position, move: number, deck: Int32Array, top: number, to: Position): void {
  const basic = isBasic(move);
  for (let suit = 0; suit < 4; suit++) {
    const market = from[MARKET + suit]!;
    to[OWN + suit] = from[OTHER + suit]!;
    to[OTHER + suit] = from[OWN + suit]!;
    to[MARKET + suit] = basic ? (market & HOLDING) | (market >> ABOVE) : market;
  }
  if (!basic) {
    const card = paratrooperOf(from, OWN);
    to[OTHER + suitOf(card)]! &= HOLDING;
    return move === DROP_ON_SELF ? place(to, OTHER, card, STRONGEST) : place(to, OWN, card, WEAKEST);
  }
  const taken = takenBy(move);
  const given = givenBy(move);
  place(to, OTHER, taken, STRONGEST);
  place(to, OWN, given, WEAKEST);
  to[MARKET + suitOf(taken)]! ^= bitOf(taken);
  to[MARKET + suitOf(given)]! ^= bitOf(given);
  for (let next = top; next < top + 2; next++)
    to[MARKET + suitOf(deck[next]!)]! |= bitOf(deck[next]!) << ABOVE;
}
