import { rulesFor } from '@shared/games/generals/sides';
import { Board } from '../engine/board';
import { GENERALS, HIDDEN, NOBODY, NONE, SIZE } from '../engine/cards';
import { MoveList } from '../engine/moves';
import type { Foresight, Taste } from './styles';

/** In suits led: more than any table is worth. */
const VICTORY = 100;

/** A tally is a side's margin in suits led, generals, points of soldiers, and unused Paratroopers. */
const TALLY_SIZE = 4;
/** Ample for two sides. In a rare crush of discards with three, the last turns are judged at a glance. */
const MOST_TALLIES = 1 << 15;

/** The mover's turns as a counting player sees them. Each table is tallied once, and then priced by any taste. */
export class Survey {
  readonly turns = new MoveList('sensible');
  private readonly replies = new MoveList('sensible');
  private readonly board = new Board(rulesFor(2));
  private readonly after = new Board(rulesFor(2));
  private readonly afterReply = new Board(rulesFor(2));
  private readonly tallies = new Float32Array(TALLY_SIZE * MOST_TALLIES);
  /** By turn: where the tallies of its replies lie. They are made when first asked for. */
  private readonly firstReply = new Int32Array(this.turns.moves.length);
  private readonly endOfReplies = new Int32Array(this.turns.moves.length);
  private tallyCount = 0;

  of(position: Board): this {
    const { after, board, turns } = this;
    board.copy(position);
    for (let seat = 0; seat < board.rules.seatCount; seat++)
      if (seat !== board.mover && board.paratrooper(seat) !== NONE) board.setParatrooper(seat, HIDDEN);
    turns.fill(board);
    this.tallyCount = 0;
    this.firstReply.fill(0, 0, turns.length);
    for (let turn = 0; turn < turns.length; turn++) this.tally(after.copy(board).play(turns.moves[turn]!));
    return this;
  }

  /**
   * What a turn seems worth. Once that is known to be below `floor`, the answer is only some figure below it,
   * and the turn must not be asked about again.
   */
  worth(turn: number, taste: Taste, foresight: Foresight, floor = -Infinity): number {
    const glance = this.price(turn, taste);
    if (foresight === 'none' || Math.abs(glance) >= VICTORY) return glance;
    if (foresight === 'wary' && glance < floor) return glance;
    if (this.firstReply[turn] === 0) this.tallyReplies(turn, taste, foresight === 'wary' ? -Infinity : floor);
    if (this.firstReply[turn] === this.endOfReplies[turn]) return glance;
    let worst = VICTORY;
    for (let reply = this.firstReply[turn]!; reply < this.endOfReplies[turn]!; reply++)
      worst = Math.min(worst, this.price(reply, taste));
    // A result to come counts for less than the same result now.
    if (Math.abs(worst) >= VICTORY) return worst / 2;
    return foresight === 'wary' ? glance : worst;
  }

  private price(tally: number, { general, soldier, paratrooper }: Taste): number {
    const { tallies } = this;
    const at = TALLY_SIZE * tally;
    return (
      tallies[at]! + general * tallies[at + 1]! + soldier * tallies[at + 2]! + paratrooper * tallies[at + 3]!
    );
  }

  private tallyReplies(turn: number, taste: Taste, floor: number): void {
    const { after, afterReply } = this;
    const { moves, length } = this.replies.fill(after.copy(this.board).play(this.turns.moves[turn]!));
    this.firstReply[turn] = this.tallyCount;
    for (let reply = 0; reply < length && this.tallyCount < MOST_TALLIES; reply++) {
      this.tally(afterReply.copy(after).play(moves[reply]!));
      if (this.price(this.tallyCount - 1, taste) < floor) break;
    }
    this.endOfReplies[turn] = this.tallyCount;
  }

  private tally(table: Board): void {
    const { tallies } = this;
    const { side: own, rules } = this.board;
    let leads = 0;
    let generals = 0;
    let soldiers = 0;
    let paratroopers = 0;
    if (table.winner !== NOBODY) leads = table.winner === own ? VICTORY : -VICTORY;
    else {
      for (let side = 0; side < rules.sideCount; side++) {
        const sign = side === own ? 1 : -1 / (rules.sideCount - 1);
        leads += sign * table.frontsLed(side);
        for (let suit = 0; suit < 4; suit++) {
          const force = table.force(side, suit);
          if (force & GENERALS) generals += sign;
          soldiers += sign * SIZE[force]!;
        }
        for (let seat = side; seat < rules.seatCount; seat += rules.sideCount)
          if (table.paratrooper(seat) !== NONE) paratroopers += sign;
      }
    }
    const at = TALLY_SIZE * this.tallyCount++;
    tallies[at] = leads;
    tallies[at + 1] = generals;
    tallies[at + 2] = soldiers;
    tallies[at + 3] = paratroopers;
  }
}

export const survey = new Survey();
