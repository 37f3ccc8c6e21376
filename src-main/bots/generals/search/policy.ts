import { rulesFor } from '@shared/games/generals/sides';
import type { Random } from '@shared/random';
import { Board } from '../engine/board';
import { MoveList, type Move } from '../engine/moves';
import { appealOf, noise } from '../instinct';
import type { Network } from '../net/network';

/** How far tastes differ, in points of appeal. */
const TASTE = 30;

/** Chooses a turn without searching. It sees what the mover sees, whatever else the board holds. */
export class Policy {
  /** How many positions it has evaluated. */
  nodes = 0;
  private readonly list = new MoveList('sensible');
  private readonly after = new Board(rulesFor(2));

  constructor(readonly network: Network) {}

  /** The turn that the network likes best. */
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

  /** What a casual player would do: the most appealing turn that does not lose at once. */
  chooseCasually(board: Board, random: Random): Move {
    const { after, network } = this;
    const { moves, length } = this.list.fill(board);
    let best = 0;
    let bestAppeal = -Infinity;
    for (let index = 0; index < length; index++) {
      const move = moves[index]!;
      const appeal = appealOf(board, move) + TASTE * noise(random);
      this.nodes++;
      if (appeal <= bestAppeal || network.evaluate(after.copy(board).play(move), board.mover) === 0) continue;
      best = index;
      bestAppeal = appeal;
    }
    return moves[best]!;
  }
}
