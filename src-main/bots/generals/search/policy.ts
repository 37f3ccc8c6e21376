import { rulesFor } from '@shared/games/generals/sides';
import { Board } from '../engine/board';
import { MoveList, type Move } from '../engine/moves';
import type { Network } from '../net/network';

/** Plays the turn that the network likes best. It sees what the mover sees, whatever else the board holds. */
export class Policy {
  /** How many positions it has evaluated. */
  nodes = 0;
  private readonly list = new MoveList('sensible');
  private readonly after = new Board(rulesFor(2));

  constructor(readonly network: Network) {}

  choose(board: Board): Move {
    const { after, network } = this;
    const { moves, length } = this.list.fill(board);
    let best = 0;
    let bestChance = -1;
    for (let index = 0; index < length; index++) {
      after.copy(board).play(moves[index]!);
      this.nodes++;
      if (after.winner === board.side) return moves[index]!;
      const chance = network.evaluate(after, board.mover);
      if (chance > bestChance) {
        best = index;
        bestChance = chance;
      }
    }
    return moves[best]!;
  }
}
