import type { Board } from '@main/bots/generals/engine/board';
import { NOBODY } from '@main/bots/generals/engine/cards';
import type { Network } from '@main/bots/generals/net/network';
import type { Policy } from '@main/bots/generals/search/policy';
import { firstLook } from '@main/bots/generals/search/search';
import type { Rules } from '@shared/games/generals/contract';
import { TURN_LIMIT } from '@shared/games/generals/sides';
import { at, range, sum } from '@shared/lists';
import type { Random } from '@shared/random';
import { chancesOf, openGame, STRAY_TURNS, type Example } from './self-play';

/** The network's favourites are compared, with one turn more that is picked by chance. */
const FAVOURITES = 4;
/** What the compared turns gain or lose together is mostly the draw. This much of it stays, to anchor the chances. */
const SHARED_KEPT = 0.3;

interface Line {
  turn: Board;
  reply: Board;
}

function examplesFor(network: Network, lines: Line[], observer: number): Example[] {
  const open = lines.flatMap(({ turn, reply }) => {
    const before = chancesOf(network, turn, observer);
    return network.certain ? [] : [{ turn, before, after: chancesOf(network, reply, observer) }];
  });
  const shared = range(3).map(
    (side) => sum(open.map(({ before, after }) => after[side]! - before[side]!)) / open.length,
  );
  return open.map(({ turn, after }) => ({
    board: turn,
    observer,
    target: after.map((chance, side) => chance - (1 - SHARED_KEPT) * shared[side]!),
  }));
}

/**
 * Plays one game, and at each turn does what the search does: it tries the likely turns with the same draws and
 * the best reply. That teaches what sets turns apart, with far less luck in it than a game's result has.
 */
export function comparisons(policy: Policy, rules: Rules, random: Random): Example[] {
  const { network } = policy;
  const board = openGame(network, rules, random);
  const examples: Example[] = [];
  for (let turns = 0; board.winner === NOBODY && turns < TURN_LIMIT; turns++) {
    const ranked = firstLook(network, board.refill(random)).sort((one, other) => other.chance - one.chance);
    const stray = random.pick(ranked);
    const draws = [random.next(), random.next()];
    const lines = [...new Set([...ranked.slice(0, FAVOURITES), stray])].flatMap(({ move, chance }) => {
      if (chance <= 0 || at(ranked, 0).chance === 1) return [];
      const turn = board.clone().play(move);
      let drawn = 0;
      const reply = turn.clone().refill({ next: () => at(draws, drawn++) });
      return [{ turn, reply: reply.play(policy.choose(reply)) }];
    });
    const waiting = (board.mover + 1 + random.below(rules.seatCount - 1)) % rules.seatCount;
    for (const observer of [board.mover, waiting]) examples.push(...examplesFor(network, lines, observer));
    board.play((random.next() < STRAY_TURNS ? stray : at(ranked, 0)).move);
  }
  return examples;
}
