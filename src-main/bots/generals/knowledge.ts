import { DECK as ALL_CARDS, without, type Card } from '@shared/games/generals/cards';
import type { EarlierTurn, GeneralsView, Position, Turn } from '@shared/games/generals/contract';
import { sideOf } from '@shared/games/generals/sides';
import type { Seat } from '@shared/games/types';
import { Board, CAMP, DECK, DISCARD } from './engine/board';
import { cardOf, codeOf, HIDDEN, NONE, WHOLE_SUIT, type Code } from './engine/cards';
import { giveOf, ownDropOf, packMove, rivalDropOf, takeOf, targetOf, type Move } from './engine/moves';

/** An earlier turn, on the table as the present mover knows it to have been. */
export interface PastTurn {
  board: Board;
  /** Its discards may be left out. */
  move: Move;
}

/** All that the mover knows. Every player here decides from this and nothing else. */
export interface Knowledge {
  /** Other seats' Paratroopers are `HIDDEN`, and counted among the deck. */
  board: Board;
  /** The cards that a hidden Paratrooper could be. */
  suspects: Code[];
  /** Under Fair Start, the seat that had to keep its lowest card. */
  handicapped: Seat | null;
  /** The latest turns in the order played, as far as they are known. */
  past: PastTurn[];
}

/** `paratroopers` holds those that are known, by seat. */
function boardOf(position: Position, paratroopers: ReadonlyMap<Seat, Card | null>): Board {
  const board = new Board(position.rules);
  board.cells.fill(WHOLE_SUIT, DECK, DECK + 4);
  const takeOut = (card: Card): Code => {
    board.toggle(DECK, codeOf(card));
    return codeOf(card);
  };
  const lay = (pile: number, cards: readonly Card[]): void => {
    for (const card of cards) board.toggle(pile, takeOut(card));
  };
  position.armies.forEach((cards, side) => lay(4 * side, cards));
  lay(CAMP, position.bootCamp);
  lay(DISCARD, position.discard);
  for (const card of position.recruits) board.addRecruit(takeOut(card));
  position.paratroopers.forEach((held, seat) => {
    const card = paratroopers.get(seat);
    if (held) board.setParatrooper(seat, card ? takeOut(card) : HIDDEN);
  });
  board.setMover(position.mover);
  board.countFronts();
  return board;
}

/** `cleared` lists cards that nobody else can hold, such as those that were ever face up. */
export function knowledgeOf(
  position: Position,
  paratrooper: Card | null,
  cleared: readonly Card[],
  handicapped: Seat | null = null,
): Knowledge {
  const board = boardOf(position, new Map([[position.mover, paratrooper]]));
  const suspects = without(ALL_CARDS, cleared)
    .map(codeOf)
    .filter((card) => board.holds(DECK, card));
  return { board, suspects, handicapped, past: [] };
}

function moveOf({ position, placed }: EarlierTurn): Move {
  const own = sideOf(position.rules, position.mover);
  const take = placed.find(({ side }) => side === own);
  const give = placed.find(({ side }) => side !== own);
  return packMove(
    take ? codeOf(take.card) : NONE,
    give ? codeOf(give.card) : NONE,
    give?.side ?? 0,
    NONE,
    NONE,
  );
}

function pastOf({ earlier, position, paratrooper }: GeneralsView): PastTurn[] {
  const known = new Map([[position.mover, paratrooper]]);
  // A Paratrooper that has been played since is no secret any more.
  for (const turn of earlier)
    for (const placement of turn.placed)
      if (placement.paratrooper) known.set(turn.position.mover, placement.card);
  return earlier.map((turn) => ({ board: boardOf(turn.position, known), move: moveOf(turn) }));
}

export function knowledgeFromView(view: GeneralsView): Knowledge {
  const { position, paratrooper, seen, offer, options, starter } = view;
  const handicapped = options.fairStart ? starter : null;
  return { ...knowledgeOf(position, paratrooper, [...seen, ...offer], handicapped), past: pastOf(view) };
}

export function turnOf(board: Board, move: Move): Turn {
  const origin = (card: Code): Turn['take'] =>
    card === NONE ? null : card === board.paratrooper(board.mover) ? 'paratrooper' : cardOf(card);
  return {
    take: origin(takeOf(move)),
    give: origin(giveOf(move)),
    target: giveOf(move) === NONE ? null : targetOf(move),
    discards: [ownDropOf(move), rivalDropOf(move)].filter((card) => card !== NONE).map(cardOf),
  };
}
