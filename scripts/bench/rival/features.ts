import { RANK_COUNT } from './cards';
import {
  FACES,
  generalOf,
  highestRank,
  HOLDING,
  lead,
  lowestRank,
  PLATOONS,
  SIZE,
  SOLDIERS,
  STRONGEST,
  WEAKEST,
} from './holdings';
import { ABOVE } from './position';

let allotted = 0;
const allot = (count: number): number => (allotted += count) - count;

const WIDEST_GAP = 14;
const GAPS = 2 * WIDEST_GAP + 1;
const EFFECTS = 2 * 3 ** 5;
const PER_SIDE = 16 + 28 + 2 * 11;
const PER_PLACE = EFFECTS + RANK_COUNT;

const GAP = allot(4 * GAPS);
const SHAPES = allot(3 * 8 * 8);
const OWN_SIDE = allot(PER_SIDE);
const OTHER_SIDE = allot(PER_SIDE);
const CAMP = allot(PER_PLACE);
const RECRUITS = allot(PER_PLACE);
const OWN_PARATROOPER = allot(PER_PLACE);
const OTHER_PARATROOPER = allot(PER_PLACE);

export const FEATURE_COUNT = allotted;
/** Two for the contest, four for each side, and two for each of nine loose cards. */
export const MOST_FEATURES = 28;

const hasGeneral = (holding: number): number => (holding & FACES ? 1 : 0);
const shapeOf = (holding: number): number => 2 * PLATOONS[holding]! + hasGeneral(holding);

function addSide(list: Int32Array, count: number, base: number, holding: number): number {
  const soldiers = holding & SOLDIERS;
  list[count++] = base + 4 * PLATOONS[holding]! + generalOf(holding);
  list[count++] = base + 16 + SIZE[holding]!;
  if (PLATOONS[holding]! < 2) return count;
  list[count++] = base + 44 + highestRank(soldiers);
  list[count++] = base + 55 + lowestRank(soldiers);
  return count;
}

/** A loose card is known by its rank, and by who would lead after each of the four ways to place it. */
function addCards(list: Int32Array, count: number, base: number, cards: number, own: number, other: number) {
  for (let rest = cards; rest; rest &= rest - 1) {
    const bit = rest & -rest;
    const effect =
      81 * lead(own, other) +
      27 * lead(STRONGEST[own | bit]!, other) +
      9 * lead(WEAKEST[own | bit]!, other) +
      3 * lead(own, STRONGEST[other | bit]!) +
      lead(own, WEAKEST[other | bit]!);
    list[count++] = base + 2 * (effect + 121) + hasGeneral(bit);
    list[count++] = base + EFFECTS + lowestRank(bit);
  }
  return count;
}

/** A row's unused Paratrooper as a holding, empty if it is of another suit. */
export const paratrooperBit = (row: number): number => (1 << (row >> ABOVE)) >> 1;

/** Fills `list` with the features of one suit of a position, and returns how many there are. */
export function listFeatures(ownRow: number, otherRow: number, market: number, list: Int32Array): number {
  const own = ownRow & HOLDING;
  const other = otherRow & HOLDING;
  const gap = Math.max(-WIDEST_GAP, Math.min(WIDEST_GAP, SIZE[own]! - SIZE[other]!));
  list[0] = GAP + GAPS * (2 * hasGeneral(own) + hasGeneral(other)) + gap + WIDEST_GAP;
  list[1] = SHAPES + 64 * (lead(own, other) + 1) + 8 * shapeOf(own) + shapeOf(other);
  let count = addSide(list, 2, OWN_SIDE, own);
  count = addSide(list, count, OTHER_SIDE, other);
  count = addCards(list, count, CAMP, market & HOLDING, own, other);
  count = addCards(list, count, RECRUITS, market >> ABOVE, own, other);
  count = addCards(list, count, OWN_PARATROOPER, paratrooperBit(ownRow), own, other);
  return addCards(list, count, OTHER_PARATROOPER, paratrooperBit(otherRow), own, other);
}
