import { CAMP, DECK, RECRUITS, type Board } from '@main/bots/generals/engine/board';
import { bitOf, HIDDEN, NONE, RANK_COUNT, type Code } from '@main/bots/generals/engine/cards';
import type { Move } from '@main/bots/generals/engine/moves';
import type { Knowledge, PastTurn } from '@main/bots/generals/knowledge';
import { EARLIER_TURNS } from '@shared/games/generals/sides';
import { range } from '@shared/lists';

const ALL_CODES = range(4).flatMap((suit) => range(RANK_COUNT).map((rank): Code => 16 * suit + rank));

function hiding(full: Board, seats: readonly number[]): Board {
  const board = full.clone();
  for (const seat of seats) {
    board.toggle(DECK, board.paratrooper(seat));
    board.setParatrooper(seat, HIDDEN);
  }
  return board;
}

/** Follows a game on the packed engine, and tells each mover what a view would. */
export class Witness {
  /** Every card that was face up, by suit. */
  private readonly seen = new Int32Array(4);
  private readonly turns: PastTurn[] = [];

  constructor(private readonly fairStart = false) {}

  /** Call it before the turn is played. */
  note(full: Board, move: Move): void {
    for (let suit = 0; suit < 4; suit++)
      this.seen[suit]! |= full.cells[CAMP + suit]! | full.cells[RECRUITS + suit]!;
    this.turns.push({ board: full.clone(), move });
  }

  tell(full: Board): Knowledge {
    const secretive = range(full.rules.seatCount).filter(
      (seat) => seat !== full.mover && full.paratrooper(seat) !== NONE,
    );
    const board = hiding(full, secretive);
    return {
      board,
      suspects: ALL_CODES.filter((card) => board.holds(DECK, card) && !(this.seen[card >> 4]! & bitOf(card))),
      handicapped: this.fairStart ? 0 : null,
      past: this.turns
        .slice(-EARLIER_TURNS)
        .map((turn) => ({ ...turn, board: hiding(turn.board, secretive) })),
    };
  }
}
