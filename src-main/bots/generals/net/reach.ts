// How many suits a side could lead after one basic turn from the present Boot Camp. It is exact, which spares
// the network from learning to see a win in one.
import type { Rules } from '@shared/games/generals/contract';
import { leaderOf, lowestBit, reinforced, sabotaged } from '../engine/cards';
import type { Suit } from './features';

/** A suit's best change in a side's leads by a take, a give, and both, in that order. */
export const GAIN_COUNT = 3;
const IMPOSSIBLE = -8;

export function writeGains(gains: Int8Array, start: number, suit: Suit, side: number, rules: Rules): void {
  const { camp, forces } = suit;
  const { sideCount, soldierLimit } = rules;
  const own = forces[side]!;
  const next = forces[(side + 1) % sideCount]!;
  const last = sideCount === 3 ? forces[(side + 2) % 3]! : 0;
  const now = leaderOf(own, next, last) === 0 ? 1 : 0;
  let take = IMPOSSIBLE;
  let give = IMPOSSIBLE;
  let both = IMPOSSIBLE;
  for (let cards = camp; cards !== 0; cards &= cards - 1) {
    const card = lowestBit(cards);
    const stronger = reinforced(own, card, soldierLimit);
    take = Math.max(take, leaderOf(stronger, next, last) === 0 ? 1 : 0);
    give = Math.max(give, leadsAfterGive(own, next, last, card, rules));
    for (let others = camp ^ card; others !== 0; others &= others - 1)
      both = Math.max(both, leadsAfterGive(stronger, next, last, lowestBit(others), rules));
  }
  gains[start] = take - now;
  gains[start + 1] = give - now;
  gains[start + 2] = both - now;
}

function leadsAfterGive(own: number, next: number, last: number, card: number, rules: Rules): number {
  if (leaderOf(own, sabotaged(next, card, rules.soldierLimit), last) === 0) return 1;
  return rules.sideCount === 3 && leaderOf(own, next, sabotaged(last, card, rules.soldierLimit)) === 0
    ? 1
    : 0;
}

/** The best that one turn can add to a side's leads. Each suit's gains lie `offset` past its entry in `starts`. */
export function bestGain(gains: Int8Array, starts: Int32Array, offset: number): number {
  let best = IMPOSSIBLE;
  let take = IMPOSSIBLE;
  let give = IMPOSSIBLE;
  for (let suit = 0; suit < 4; suit++) {
    const start = starts[suit]! + offset;
    best = Math.max(best, take + gains[start + 1]!, give + gains[start]!, gains[start + 2]!);
    take = Math.max(take, gains[start]!);
    give = Math.max(give, gains[start + 1]!);
  }
  return best;
}
