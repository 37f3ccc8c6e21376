import type { Rules } from '@shared/games/generals/contract';
import {
  COUNT,
  GENERALS,
  highestBit,
  highestRank,
  leaderOf,
  lowestBit,
  RANK_COUNT,
  reinforced,
  sabotaged,
  SIZE,
  SOLDIERS,
  WHOLE_SUIT,
} from '../engine/cards';
import { GAIN_COUNT } from './reach';

/**
 * One suit as one player sees it. Sides and seats are counted from whoever moves next, and nothing says which
 * suit it is, so all four share their weights.
 */
export class Suit {
  readonly forces = new Int32Array(3);
  camp = 0;
  recruits = 0;
  discard = 0;
  /** The observer's own, as a mask, if it is of this suit. */
  paratrooper = 0;
  observer = 0;
}

let featureCount = 0;
const reserve = (count: number): number => (featureCount += count) - count;

const WIDEST_MARGIN = 12;
const MARGINS = 2 * WIDEST_MARGIN + 1;
/** A card that can be played lies in Boot Camp, among the recruits, or with one of four seats. */
const SOURCES = 6;

const VARIANT = reserve(8);
const PLACE = reserve((3 + 1 + SOURCES) * RANK_COUNT);
/** The features up to here are the bare facts; the rest spare the network some arithmetic. */
export const PLAIN_FEATURE_COUNT = featureCount;
const FORCE_SIZE = reserve(3 * 2 * 28);
const FORCE_COUNT = reserve(3 * 2 * 4);
const WEAKEST = reserve(3 * 10);
const MARGIN = reserve(3 * 5 * MARGINS);
const LEADER = reserve(4);
const CARD_EFFECT = reserve(SOURCES * 3 * 4 * 4);
const GAINS = reserve(3 * 4 * 3 ** GAIN_COUNT);
const OUTS = reserve(3 * 2 * (RANK_COUNT + 1));
export const FEATURE_COUNT = featureCount;
export const MOST_ACTIVE_FEATURES = 64;

export const variantOf = ({ airdrop, lastStand, seatCount }: Rules): number =>
  Number(airdrop) + 2 * Number(lastStand) + (seatCount === 4 ? 4 : 0);

/** Lists the inputs that are on for a suit. */
export class FeatureList {
  readonly features = new Int32Array(MOST_ACTIVE_FEATURES);
  length = 0;

  fill(suit: Suit, rules: Rules, gains: Int8Array, start: number): void {
    const { forces } = suit;
    const leader = leaderOf(forces[0]!, forces[1]!, forces[2]!);
    this.length = 0;
    this.add(VARIANT + variantOf(rules));
    this.add(LEADER + leader);
    this.addPlaces(3, suit.discard);
    this.addSource(0, suit.camp, suit, rules, leader);
    this.addSource(1, suit.recruits, suit, rules, leader);
    this.addSource(2 + suit.observer, suit.paratrooper, suit, rules, leader);
    for (let side = 0; side < rules.sideCount; side++) {
      this.addForce(side, forces[side]!, rules);
      if (side === 0 || rules.sideCount === 3) this.addMargin(side, forces[side]!, forces[(side + 1) % 3]!);
      this.addGains(side, gains, start + GAIN_COUNT * side, leader);
      this.addOuts(side, suit, rules, leader);
    }
  }

  private add(feature: number): void {
    this.features[this.length++] = feature;
  }

  private addPlaces(place: number, cards: number): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1)
      this.add(PLACE + RANK_COUNT * place + highestRank(lowestBit(rest)));
  }

  private addForce(side: number, force: number, rules: Rules): void {
    const kind = 2 * side + (force & GENERALS ? 1 : 0);
    const soldiers = COUNT[force & SOLDIERS]!;
    this.addPlaces(side, force);
    this.add(FORCE_SIZE + 28 * kind + SIZE[force]!);
    this.add(FORCE_COUNT + 4 * kind + soldiers);
    if (soldiers === rules.soldierLimit) this.add(WEAKEST + 10 * side + highestRank(lowestBit(force)));
  }

  private addMargin(side: number, force: number, next: number): void {
    const general = force & GENERALS;
    const nextGeneral = next & GENERALS;
    const command =
      (general ? 1 : 0) + (nextGeneral ? 2 : 0) + (nextGeneral && general > nextGeneral ? 1 : 0);
    const margin = Math.max(-WIDEST_MARGIN, Math.min(WIDEST_MARGIN, SIZE[force]! - SIZE[next]!));
    this.add(MARGIN + MARGINS * (5 * side + command) + WIDEST_MARGIN + margin);
  }

  /** For each playable card and side: would the side lead if it took the card, and if it were given it? */
  private addSource(source: number, cards: number, { forces }: Suit, rules: Rules, leader: number): void {
    this.addPlaces(4 + source, cards);
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      for (let side = 0; side < rules.sideCount; side++) {
        const taken = leads(reinforced(forces[side]!, lowestBit(rest), rules.soldierLimit), side, forces);
        const given = leads(sabotaged(forces[side]!, lowestBit(rest), rules.soldierLimit), side, forces);
        this.add(CARD_EFFECT + 16 * (3 * source + side) + 4 * leader + 2 * taken + given);
      }
    }
  }

  private addGains(side: number, gains: Int8Array, start: number, leader: number): void {
    let kind = 4 * side + leader;
    // Each way is impossible, or ends without the lead, or ends with it.
    const shift = side === leader ? 2 : 1;
    for (let way = 0; way < GAIN_COUNT; way++) kind = 3 * kind + Math.max(0, gains[start + way]! + shift);
    this.add(GAINS + kind);
  }

  /** How many unseen cards would win a side the lead, or cost it the lead that it has. */
  private addOuts(side: number, suit: Suit, rules: Rules, leader: number): void {
    const { forces } = suit;
    const known = forces[0]! | forces[1]! | forces[2]! | suit.camp | suit.recruits | suit.discard;
    const leading = side === leader ? 1 : 0;
    const unseen = WHOLE_SUIT & ~known & ~suit.paratrooper;
    const count = leading ? countSpoilers : countWinners;
    const outs =
      count(unseen & SOLDIERS, side, forces, rules) + count(unseen & GENERALS, side, forces, rules);
    this.add(OUTS + (RANK_COUNT + 1) * (2 * side + leading) + outs);
  }
}

/** 1 if `side` would lead with `force` in place of its own. */
function leads(force: number, side: number, forces: Int32Array): number {
  return leaderOf(force, forces[side === 0 ? 1 : 0]!, forces[side === 2 ? 1 : 2]!) === 0 ? 1 : 0;
}

// Among soldiers, and among generals, a higher card never does less, so each count stops at the first failure.

function countWinners(cards: number, side: number, forces: Int32Array, { soldierLimit }: Rules): number {
  let rest = cards;
  while (rest !== 0 && leads(reinforced(forces[side]!, highestBit(rest), soldierLimit), side, forces))
    rest ^= highestBit(rest);
  return COUNT[cards ^ rest]!;
}

function countSpoilers(cards: number, side: number, forces: Int32Array, { soldierLimit }: Rules): number {
  let rest = cards;
  while (rest !== 0 && !leads(sabotaged(forces[side]!, lowestBit(rest), soldierLimit), side, forces))
    rest &= rest - 1;
  return COUNT[cards ^ rest]!;
}
