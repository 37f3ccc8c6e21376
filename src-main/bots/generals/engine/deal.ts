import type { Rules } from '@shared/games/generals/contract';
import { BOOT_CAMP_SIZE, OFFER_SIZE } from '@shared/games/generals/sides';
import { range } from '@shared/lists';
import { Board, CAMP, DECK, type Luck } from './board';
import { WHOLE_SUIT, type Code } from './cards';

/** A new game with seat 0 to move, in which `keep` makes each seat's draft choice. */
export function deal(rules: Rules, luck: Luck, keep: (offer: Code[], seat: number) => Code): Board {
  const board = new Board(rules);
  board.cells.fill(WHOLE_SUIT, DECK, DECK + 4);
  const offers = range(rules.seatCount).map(() => range(OFFER_SIZE).map(() => board.draw(luck)));
  offers.forEach((offer, seat) => {
    const kept = keep(offer, seat);
    board.setParatrooper(seat, kept);
    for (const card of offer) if (card !== kept) board.toggle(DECK, card);
  });
  for (let dealt = 0; dealt < BOOT_CAMP_SIZE; dealt++) board.toggle(CAMP, board.draw(luck));
  return board.refill(luck);
}
