import { rulesFor } from '@shared/games/generals/sides';
import { Board, type Luck } from '../engine/board';
import { MoveList, type Move } from '../engine/moves';
import type { Network } from '../net/network';
import type { Style } from '../reading/styles';
import { survey } from '../reading/survey';

/** The best of several worths, each with this added, is drawn with the odds that `readSeat` assumes. */
const gumbel = (luck: Luck): number => -Math.log(-Math.log(luck.next()));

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

  /** What someone of a style would do. An expert's slips are too scattered to play for. */
  chooseAs(style: Style, board: Board, luck: Luck): Move {
    if (style.kind === 'expert') return this.choose(board);
    const { moves, length } = survey.of(board).turns;
    let best = 0;
    let bestWorth = -Infinity;
    for (let turn = 0; turn < length; turn++) {
      const whim = style.haze * gumbel(luck);
      const worth = survey.worth(turn, style.taste, style.foresight, bestWorth - whim) + whim;
      if (worth <= bestWorth) continue;
      best = turn;
      bestWorth = worth;
    }
    this.nodes += length;
    return moves[best]!;
  }
}
