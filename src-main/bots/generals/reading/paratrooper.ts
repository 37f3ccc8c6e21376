import type { Code } from '../engine/cards';
import { MoveList } from '../engine/moves';
import type { Knowledge } from '../knowledge';

const turns = new MoveList('sensible');

/** The cards that a seat's hidden Paratrooper can hardly be, since each would have won on an earlier turn. */
export function passedOver(seat: number, { past, suspects }: Knowledge): Set<Code> {
  const cards = new Set<Code>();
  for (const { board } of past) {
    // One card wins one suit at most, and under Airdrop the other card may win a second.
    const reach = board.frontsLed(board.side) + (board.rules.airdrop ? 2 : 1);
    if (board.mover !== seat || reach < board.rules.frontsToWin) continue;
    const supposed = board.clone();
    const after = board.clone();
    for (const card of suspects) {
      supposed.setParatrooper(seat, card);
      const wins = turns
        .fill(supposed)
        .toArray()
        .some(
          (move) => after.copy(supposed).play(move).winner === board.side && after.paratrooper(seat) !== card,
        );
      if (wins) cards.add(card);
    }
  }
  return cards;
}
