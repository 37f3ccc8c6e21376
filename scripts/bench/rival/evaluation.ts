import { paratrooperBit } from './features';
import { HOLDING, lead, LEADS_TO_WIN, STRONGEST, WEAKEST } from './holdings';
import { UNITS, type Network } from './network';
import { MARKET, OTHER, OWN, type Position } from './position';

/** The score of a finished game; a win in one turn scores one less. Both lie beyond any log-odds. */
export const WON = 100;
export const isDecided = (score: number): boolean => Math.abs(score) >= WON - 1;

const SLOT_BITS = 14;

// A slot has a suit's three rows, its leader, and the most that each kind of play there adds to the mover's leads.
const SLOT = 8;
const LEADER = 3;
const BY_TAKE = 4;
const BY_GIFT = 5;
const BY_WHOLE_TURN = 6;
const IMPOSSIBLE = -9;

const leads = (own: number, other: number): number => (lead(own, other) + 1) >> 1;

/** Scores positions for the mover: exactly if the game is over or can be won now, and otherwise by the network. */
export class Evaluation {
  // A table for each suit, so that no suit of a position evicts another.
  private readonly slots = new Int32Array((4 * SLOT) << SLOT_BITS).fill(-1);
  private readonly shares = new Float32Array((4 * UNITS) << SLOT_BITS);
  private readonly found = new Int32Array(4);

  constructor(private readonly network: Network) {}

  /** To be called when the network has changed. */
  forget(): void {
    this.slots.fill(-1);
  }

  score(position: Position): number {
    const { slots, found } = this;
    let ahead = 0;
    let behind = 0;
    let byTake = IMPOSSIBLE;
    let byGift = IMPOSSIBLE;
    let gain = IMPOSSIBLE;
    for (let suit = 0; suit < 4; suit++) {
      const start = SLOT * (found[suit] = this.slotFor(position, suit));
      const leader = slots[start + LEADER]!;
      const take = slots[start + BY_TAKE]!;
      const gift = slots[start + BY_GIFT]!;
      ahead += (1 + leader) >> 1;
      behind += (1 - leader) >> 1;
      gain = Math.max(gain, slots[start + BY_WHOLE_TURN]!, byTake + gift, byGift + take);
      byTake = Math.max(byTake, take);
      byGift = Math.max(byGift, gift);
    }
    if (behind >= LEADS_TO_WIN) return -WON;
    if (ahead >= LEADS_TO_WIN) return WON;
    if (ahead + gain >= LEADS_TO_WIN) return WON - 1;
    return this.network.combine(
      this.shares,
      UNITS * found[0]!,
      UNITS * found[1]!,
      UNITS * found[2]!,
      UNITS * found[3]!,
    );
  }

  private slotFor(position: Position, suit: number): number {
    const { slots } = this;
    const own = position[OWN + suit]!;
    const other = position[OTHER + suit]!;
    const market = position[MARKET + suit]!;
    const hash = Math.imul(own, 0x9e3779b1) ^ Math.imul(other, 0x85ebca6b) ^ Math.imul(market, 0xc2b2ae35);
    const slot = (suit << SLOT_BITS) | (hash >>> (32 - SLOT_BITS));
    const start = SLOT * slot;
    if (slots[start] !== own || slots[start + 1] !== other || slots[start + 2] !== market) {
      slots[start] = own;
      slots[start + 1] = other;
      slots[start + 2] = market;
      this.noteGains(start, own & HOLDING, other & HOLDING, market & HOLDING, paratrooperBit(own));
      this.network.readSuit(position, suit, this.shares, UNITS * slot);
    }
    return slot;
  }

  private noteGains(start: number, own: number, other: number, camp: number, paratrooper: number): void {
    let take = IMPOSSIBLE;
    let gift = IMPOSSIBLE;
    let whole = paratrooper
      ? Math.max(leads(STRONGEST[own | paratrooper]!, other), leads(own, WEAKEST[other | paratrooper]!))
      : IMPOSSIBLE;
    for (let rest = camp; rest; rest &= rest - 1) {
      const bit = rest & -rest;
      const grown = STRONGEST[own | bit]!;
      take = Math.max(take, leads(grown, other));
      gift = Math.max(gift, leads(own, WEAKEST[other | bit]!));
      for (let gifts = camp ^ bit; gifts; gifts &= gifts - 1)
        whole = Math.max(whole, leads(grown, WEAKEST[other | (gifts & -gifts)]!));
    }
    const now = leads(own, other);
    this.slots[start + LEADER] = lead(own, other);
    this.slots[start + BY_TAKE] = take - now;
    this.slots[start + BY_GIFT] = gift - now;
    this.slots[start + BY_WHOLE_TURN] = whole - now;
  }
}
