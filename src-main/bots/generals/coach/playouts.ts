import type { Seat } from '@shared/games/types';
import { at, maxBy } from '@shared/lists';
import { createRandom } from '@shared/random';
import { NOBODY, NONE } from '../engine/cards';
import { MoveList, type Move } from '../engine/moves';
import type { Knowledge } from '../knowledge';
import { networkFor } from '../net/weights';
import { Policy } from '../search/policy';
import { Worlds } from '../search/worlds';

/** Only turns that draw are counted, so a Paratrooper turn ends on the very figure that the next turn starts from. */
const DEPTH = 5;
const SHORTLIST = 5;
/** The share of the worlds that the shortlist is tried in. */
const TRIAL = 0.3;

const sensible = new MoveList('sensible');

/** Each side's chance as one seat sees it, whoever is to move. The same worlds serve every question. */
export class Playouts {
  private readonly policy: Policy;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly viewer: Seat,
    private readonly worldCount: number,
  ) {
    this.policy = new Policy(networkFor(knowledge.board.rules));
  }

  /** After `first`, or else after the turn that comes naturally to a strong player. */
  chances(first?: Move, count = this.worldCount): number[] {
    const { policy } = this;
    const worlds = new Worlds(this.knowledge, createRandom(1));
    const board = worlds.board.clone();
    const totals = [0, 0, 0];
    for (let world = 0; world < count; world++) {
      worlds.advance();
      board.copy(worlds.board).play(first ?? policy.choose(board));
      for (let draws = 0; board.winner === NOBODY; board.play(policy.choose(board))) {
        if (board.secondRecruit === NONE && ++draws === DEPTH) break;
        board.refill(worlds);
      }
      policy.network.evaluate(board, this.viewer);
      for (let side = 0; side < 3; side++) totals[side]! += policy.network.chances[side]!;
    }
    return totals.map((total) => total / count);
  }

  /** Only where the viewer knows all that the mover holds. */
  naturalMove(): Move {
    return this.policy.choose(this.knowledge.board);
  }

  /** The mover's best turn among those that the viewer can see. */
  best(): Move {
    const { board } = this.knowledge;
    const { network } = this.policy;
    const after = board.clone();
    const looks = sensible
      .fill(board)
      .toArray()
      .map((move) => {
        network.evaluate(after.copy(board).play(move), this.viewer);
        const ending = after.winner === NOBODY ? 0 : after.winner === board.side ? 1 : -1;
        return { move, worth: at(network.chances, board.side) + ending };
      })
      .sort((one, other) => other.worth - one.worth);
    const count = Math.ceil(TRIAL * this.worldCount);
    return maxBy(looks.slice(0, SHORTLIST), ({ move }) => at(this.chances(move, count), board.side)).move;
  }
}
