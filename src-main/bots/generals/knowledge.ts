import { DECK as ALL_CARDS, without, type Card } from '@shared/games/generals/cards';
import type { GeneralsView, Position, Turn } from '@shared/games/generals/contract';
import type { Seat } from '@shared/games/types';
import { Board, CAMP, DECK, DISCARD } from './engine/board';
import { cardOf, codeOf, HIDDEN, NONE, type Code } from './engine/cards';
import { giveOf, ownDropOf, rivalDropOf, takeOf, targetOf, type Move } from './engine/moves';

/** All that the mover knows. Every player here decides from this and nothing else. */
export interface Knowledge {
  /** Other seats' Paratroopers are `HIDDEN`, and counted among the deck. */
  board: Board;
  /** The cards that a hidden Paratrooper could be. */
  suspects: Code[];
  /** Under Fair Start, the seat that had to keep its lowest card. */
  handicapped: Seat | null;
}

/** `cleared` lists cards that nobody else can hold, such as those that were ever face up. */
export function knowledgeOf(
  position: Position,
  paratrooper: Card | null,
  cleared: readonly Card[],
  handicapped: Seat | null = null,
): Knowledge {
  const { armies, bootCamp, recruits, discard, mover } = position;
  const own = paratrooper ? [paratrooper] : [];
  const unseen = without(ALL_CARDS, [...armies.flat(), ...bootCamp, ...recruits, ...discard, ...own]);

  const board = new Board(position.rules);
  const lay = (pile: number, cards: readonly Card[]): void => {
    for (const card of cards) board.toggle(pile, codeOf(card));
  };
  armies.forEach((cards, side) => lay(4 * side, cards));
  lay(CAMP, bootCamp);
  lay(DISCARD, discard);
  lay(DECK, unseen);
  for (const card of recruits) board.addRecruit(codeOf(card));
  position.paratroopers.forEach((held, seat) => board.setParatrooper(seat, held ? HIDDEN : NONE));
  board.setParatrooper(mover, paratrooper ? codeOf(paratrooper) : NONE);
  board.setMover(mover);
  board.countFronts();
  return { board, suspects: without(unseen, cleared).map(codeOf), handicapped };
}

export const knowledgeFromView = ({
  position,
  paratrooper,
  seen,
  offer,
  options,
  starter,
}: GeneralsView): Knowledge =>
  knowledgeOf(position, paratrooper, [...seen, ...offer], options.fairStart ? starter : null);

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
