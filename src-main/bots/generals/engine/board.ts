import type { Rules } from '@shared/games/generals/contract';
import { bitOf, COUNT, highestRank, leaderOf, lowestBit, NOBODY, NONE, type Code } from './cards';
import { giveOf, ownDropOf, rivalDropOf, takeOf, targetOf, type Move } from './moves';

/** Where each pile's four masks, one a suit, start in `Board.cells`. Side `n` has its forces at 4 × n. */
export const CAMP = 12;
export const RECRUITS = 16;
export const DISCARD = 20;
export const DECK = 24;
const PARATROOPERS = 28;
const CELL_COUNT = 32;

/** A seat or side that may have gone once round the table. It is `%` without the slow division. */
export const around = (place: number, count: number): number => (place < count ? place : place - count);

/** Numbers in [0, 1) that choose the cards to draw. */
export interface Luck {
  next(): number;
}

/** The rules again, packed for speed: a turn changes a board in place and allocates nothing. */
export class Board {
  readonly cells = new Int32Array(CELL_COUNT).fill(NONE, PARATROOPERS);
  mover = 0;
  /** The mover's side. */
  side = 0;
  winner = NOBODY;
  /** How many suits each side leads, four bits a side. */
  led = 0;
  /** The New Recruits in the order that they move up; `NONE` until drawn. */
  firstRecruit = NONE;
  secondRecruit = NONE;

  constructor(public rules: Rules) {}

  copy(other: Board): this {
    this.cells.set(other.cells);
    this.rules = other.rules;
    this.mover = other.mover;
    this.side = other.side;
    this.winner = other.winner;
    this.led = other.led;
    this.firstRecruit = other.firstRecruit;
    this.secondRecruit = other.secondRecruit;
    return this;
  }

  clone(): Board {
    return new Board(this.rules).copy(this);
  }

  force(side: number, suit: number): number {
    return this.cells[4 * side + suit]!;
  }

  leader(suit: number): number {
    const { cells } = this;
    return leaderOf(cells[suit]!, cells[4 + suit]!, cells[8 + suit]!);
  }

  frontsLed(side: number): number {
    return (this.led >> (4 * side)) & 15;
  }

  paratrooper(seat: number): Code {
    return this.cells[PARATROOPERS + seat]!;
  }

  setParatrooper(seat: number, card: Code): void {
    this.cells[PARATROOPERS + seat] = card;
  }

  setMover(seat: number): void {
    this.mover = seat;
    this.side = around(seat, this.rules.sideCount);
  }

  /** Puts a card on a pile, or takes it off. */
  toggle(pile: number, card: Code): void {
    this.cells[pile + (card >> 4)]! ^= bitOf(card);
  }

  holds(pile: number, card: Code): boolean {
    return (this.cells[pile + (card >> 4)]! & bitOf(card)) !== 0;
  }

  count(pile: number): number {
    const { cells } = this;
    return (
      COUNT[cells[pile]!]! + COUNT[cells[pile + 1]!]! + COUNT[cells[pile + 2]!]! + COUNT[cells[pile + 3]!]!
    );
  }

  /** Writes the Boot Camp cards, and returns how many there are. */
  listCamp(cards: Int32Array): number {
    let count = 0;
    for (let suit = 0; suit < 4; suit++)
      for (let rest = this.cells[CAMP + suit]!; rest !== 0; rest &= rest - 1)
        cards[count++] = 16 * suit + highestRank(lowestBit(rest));
    return count;
  }

  countFronts(): void {
    let led = 0;
    for (let suit = 0; suit < 4; suit++) led += 1 << (4 * this.leader(suit));
    this.led = led;
  }

  /** Plays a legal turn as far as it goes without the deck; `refill` completes it. */
  play(move: Move): this {
    const { side, led: ledBefore } = this;
    this.place(takeOf(move), side, ownDropOf(move));
    this.place(giveOf(move), targetOf(move), rivalDropOf(move));
    this.countFronts();

    const { sideCount, seatCount, frontsToWin, lastStand } = this.rules;
    for (let later = lastStand ? 1 : 0; later < sideCount; later++) {
      const candidate = around(side + later, sideCount);
      if (this.frontsLed(candidate) < frontsToWin) continue;
      if (lastStand && ((ledBefore >> (4 * candidate)) & 15) < frontsToWin) continue;
      this.winner = candidate;
      break;
    }
    this.setMover(around(this.mover + 1, seatCount));
    return this;
  }

  refill(luck: Luck): this {
    while (this.secondRecruit === NONE) this.addRecruit(this.draw(luck));
    return this;
  }

  addRecruit(card: Code): void {
    if (this.firstRecruit === NONE) this.firstRecruit = card;
    else this.secondRecruit = card;
    this.toggle(RECRUITS, card);
  }

  /** Takes a card from the deck, which has no order until it is drawn from. */
  draw(luck: Luck): Code {
    const { cells } = this;
    if (this.count(DECK) === 0) cells.copyWithin(DECK, DISCARD, DISCARD + 4).fill(0, DISCARD, DISCARD + 4);
    let skip = Math.floor(luck.next() * this.count(DECK));
    let suit = 0;
    while (suit < 3 && skip >= COUNT[cells[DECK + suit]!]!) skip -= COUNT[cells[DECK + suit++]!]!;
    let rest = cells[DECK + suit]!;
    for (; skip > 0; skip--) rest &= rest - 1;
    const card = 16 * suit + highestRank(lowestBit(rest));
    this.toggle(DECK, card);
    return card;
  }

  private place(card: Code, side: number, drop: Code): void {
    if (card === NONE) return;
    this.toggle(4 * side, card);
    if (drop !== NONE) {
      this.toggle(4 * side, drop);
      this.toggle(DISCARD, drop);
    }
    if (card === this.paratrooper(this.mover)) {
      this.setParatrooper(this.mover, NONE);
      return;
    }
    this.toggle(CAMP, card);
    // A look ahead may play on before the recruits are drawn.
    if (this.firstRecruit === NONE) return;
    this.toggle(CAMP, this.firstRecruit);
    this.toggle(RECRUITS, this.firstRecruit);
    this.firstRecruit = this.secondRecruit;
    this.secondRecruit = NONE;
  }
}
