// Everything that can follow a turn, as far as its player knows: any reply, any Paratrooper and any draw.
import { BOOT_CAMP_SIZE, rulesFor } from '@shared/games/generals/sides';
import { Board, CAMP, DECK } from '../engine/board';
import {
  bitOf,
  HIDDEN,
  highestRank,
  lowestBit,
  NONE,
  overflow,
  RANK_COUNT,
  type Code,
} from '../engine/cards';
import { MoveList, packMove, type Move } from '../engine/moves';

export interface Reply {
  move: Move;
  /** The card that the reply shows their Paratrooper to be, or `NONE` for a basic turn. */
  paratrooper: Code;
  /** The table after it. The next reply uses the same board, so clone one that is to be kept. */
  board: Board;
}

export type Draw = [Code, Code];

const everyTurn = new MoveList('all');
// A stronger army is never worse for its owner, so if any discard wins at once, the sensible one does.
const sensibleTurns = new MoveList('sensible');
const scratch = new Board(rulesFor(2));
const dealt = new Board(rulesFor(2));

/** Each choice of discards apart. */
export function turnsOf(board: Board): Move[] {
  const { moves, length } = everyTurn.fill(board);
  const turns: Move[] = [];
  for (let index = 0; index < length; index++) turns.push(moves[index]!);
  return turns;
}

export const wins = (board: Board, move: Move): boolean =>
  scratch.copy(board).play(move).winner === board.side;

export function canWin(board: Board): boolean {
  const { moves, length } = sensibleTurns.fill(board);
  for (let index = 0; index < length; index++) if (wins(board, moves[index]!)) return true;
  return false;
}

/** The mover's turns with a Paratrooper, on either side and with each discard. */
function dropsOf(board: Board, card: Code): Move[] {
  const discards = (side: number): Code[] => {
    const cards: Code[] = [];
    const choices = overflow(board.force(side, card >> 4), bitOf(card), board.rules.soldierLimit);
    for (let rest = choices; rest !== 0; rest &= rest - 1)
      cards.push((card & 48) | highestRank(lowestBit(rest)));
    return choices === 0 ? [NONE] : cards;
  };
  const rival = 1 - board.side;
  return [
    ...discards(board.side).map((drop) => packMove(card, NONE, 0, drop, NONE)),
    ...discards(rival).map((drop) => packMove(NONE, card, rival, NONE, drop)),
  ];
}

/** The Boot Camp turns first, and then both drops of each card in `suspects`. */
export function* repliesTo(after: Board, suspects: readonly Code[]): Generator<Reply> {
  const board = after.clone();
  for (const move of turnsOf(after)) yield { move, paratrooper: NONE, board: board.copy(after).play(move) };
  if (after.paratrooper(after.mover) !== HIDDEN) return;
  const holding = after.clone();
  for (const paratrooper of suspects) {
    holding.copy(after).setParatrooper(after.mover, paratrooper);
    holding.toggle(DECK, paratrooper);
    for (const move of dropsOf(holding, paratrooper))
      yield { move, paratrooper, board: board.copy(holding).play(move) };
  }
}

/** The cards in the deck, among which a hidden Paratrooper is counted. */
export function unknownCards(board: Board): Code[] {
  const cards: Code[] = [];
  for (let suit = 0; suit < 4; suit++)
    for (let rank = 0; rank < RANK_COUNT; rank++)
      if (board.holds(DECK, 16 * suit + rank)) cards.push(16 * suit + rank);
  return cards;
}

/** After two basic turns, the cards that were drawn between them stand in Boot Camp. */
export const awaitsDraw = (board: Board): boolean => board.count(CAMP) < BOOT_CAMP_SIZE;

/** Every pair that can be drawn while the mover's opponent still has a card left to be holding. */
export function* drawsFor(board: Board, suspects: readonly Code[]): Generator<Draw> {
  const isHeld = board.paratrooper(1 - board.mover) === HIDDEN;
  const cards = unknownCards(board);
  for (const [index, first] of cards.entries())
    for (const second of cards.slice(index + 1))
      if (!isHeld || suspects.some((card) => card !== first && card !== second)) yield [first, second];
}

/** The board with a draw in Boot Camp. It is good until the next call. */
export function withDraw(board: Board, draw: Draw): Board {
  dealt.copy(board);
  for (const card of draw) {
    dealt.toggle(DECK, card);
    dealt.toggle(CAMP, card);
  }
  return dealt;
}
