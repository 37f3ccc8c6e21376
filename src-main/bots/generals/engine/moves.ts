import type { Board } from './board';
import { bitOf, HIDDEN, highestBit, highestRank, lowestBit, NONE, overflow, type Code } from './cards';

/** A whole turn in one integer: the take, the give, the side that gets it, and a discard for each. */
export type Move = number;

export const packMove = (take: Code, give: Code, target: number, ownDrop: Code, rivalDrop: Code): Move =>
  take | (give << 6) | (target << 12) | (ownDrop << 14) | (rivalDrop << 20);

export const takeOf = (move: Move): Code => move & 63;
export const giveOf = (move: Move): Code => (move >> 6) & 63;
export const targetOf = (move: Move): number => (move >> 12) & 3;
export const ownDropOf = (move: Move): Code => (move >> 14) & 63;
export const rivalDropOf = (move: Move): Code => (move >> 20) & 63;

/** Thirty pairs of cards under Airdrop, each with up to 18 choices of target and discards. */
const MOST_MOVES = 540;
/** As a mask of discards, the rank of `NONE`. */
const NO_DROP = bitOf(NONE);

const dropCode = (card: Code, drops: number): Code =>
  drops === NO_DROP ? NONE : (card & 48) | highestRank(lowestBit(drops));

/** A reusable list of the mover's turns. */
export class MoveList {
  readonly moves = new Int32Array(MOST_MOVES);
  length = 0;
  private readonly camp = new Int32Array(5);

  /**
   * `sensible` leaves out discards that cannot help: a stronger army is never worse for its owner, so the
   * mover sheds their weakest card and the opponent's strongest. With three sides, propping up one rival
   * against the other can pay, so every discard of a rival's stays in.
   */
  constructor(private readonly discards: 'sensible' | 'all') {}

  fill(board: Board): this {
    const { camp } = this;
    const count = board.listCamp(camp);
    this.length = 0;
    for (let take = 0; take < count; take++)
      for (let give = 0; give < count; give++) if (take !== give) this.add(board, camp[take]!, camp[give]!);

    const paratrooper = board.paratrooper(board.mover);
    if (paratrooper === NONE || paratrooper === HIDDEN) return this;
    const { airdrop } = board.rules;
    for (let index = 0; index < (airdrop ? count : 1); index++) {
      const other = airdrop ? camp[index]! : NONE;
      this.add(board, paratrooper, other);
      this.add(board, other, paratrooper);
    }
    return this;
  }

  toArray(): Move[] {
    return Array.from(this.moves.subarray(0, this.length));
  }

  private add(board: Board, take: Code, give: Code): void {
    const { sideCount } = board.rules;
    const sensible = this.discards === 'sensible';
    let ownDrops = dropsFor(board, board.side, take);
    if (sensible) ownDrops = lowestBit(ownDrops);

    for (let later = 1; later < (give === NONE ? 2 : sideCount); later++) {
      const target = give === NONE ? 0 : (board.side + later) % sideCount;
      let rivalDrops = dropsFor(board, target, give);
      if (sensible && sideCount === 2) rivalDrops = highestBit(rivalDrops);
      for (let own = ownDrops; own !== 0; own &= own - 1)
        for (let rival = rivalDrops; rival !== 0; rival &= rival - 1)
          this.moves[this.length++] = packMove(
            take,
            give,
            target,
            dropCode(take, own),
            dropCode(give, rival),
          );
    }
  }
}

function dropsFor(board: Board, side: number, card: Code): number {
  if (card === NONE) return NO_DROP;
  return overflow(board.force(side, card >> 4), bitOf(card), board.rules.soldierLimit) || NO_DROP;
}
