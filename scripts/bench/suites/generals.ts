import { DECK } from '@main/bots/generals/engine/board';
import { NOBODY } from '@main/bots/generals/engine/cards';
import { deal } from '@main/bots/generals/engine/deal';
import { MoveList } from '@main/bots/generals/engine/moves';
import { networkFor } from '@main/bots/generals/net/weights';
import { PLAYERS, type PlayerId } from '@main/bots/generals/players';
import { Policy } from '@main/bots/generals/search/policy';
import { createRandom } from '@shared/random';
import { countWins, PUBLISHED } from '../generals/match';
import { cpuMs } from '../generals/stopwatch';
import { shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

const LADDER: PlayerId[] = ['recruit', 'greedy', 'sergeant', 'two-ply', 'captain', 'general'];
/** A brief think. The suite generals-strength gives the general its full time. */
const NODES = 10_000;
const SPEED_GAMES = 3000;

function measureSpeed(seed: number): void {
  const random = createRandom(seed);
  const opening = () => deal(PUBLISHED.rules, random, (offer) => random.pick(offer));
  const list = new MoveList('all');
  const after = opening();
  let turns = 0;
  let start = cpuMs();
  for (let game = 0; game < 10 * SPEED_GAMES; game++) {
    for (const board = opening(); board.winner === NOBODY && board.count(DECK) > 0;) {
      const { moves, length } = list.fill(board.refill(random));
      for (let index = 0; index < length; index++) after.copy(board).play(moves[index]!);
      turns += length;
      board.play(moves[random.below(length)]!);
    }
  }
  console.log(
    `Engine: ${(turns / (cpuMs() - start) / 1000).toFixed(1)} million turns listed and played a second`,
  );

  const policy = new Policy(networkFor(PUBLISHED.rules));
  start = cpuMs();
  for (let game = 0; game < SPEED_GAMES; game++)
    for (const board = opening(); board.winner === NOBODY && board.count(DECK) > 0;)
      board.play(policy.choose(board.refill(random)));
  console.log(
    `Network: ${(policy.nodes / (cpuMs() - start) / 1000).toFixed(2)} million turns judged a second`,
  );
}

const suite: Suite = ({ full, games = full ? 400 : 60, seed }) => {
  measureSpeed(seed);
  console.log(`\nWins of the row over the column in ${games} games, the general at ${NODES} nodes a turn\n`);
  const columns = LADDER.slice(0, -1);
  console.log(`| | ${columns.join(' | ')} |\n|${'---|'.repeat(LADDER.length)}`);
  LADDER.slice(1).forEach((row, rank) => {
    const cells = columns.map((column, index) => {
      if (index > rank) return '';
      const match = { games, seed: `${seed} ${row} ${column}`, budget: { nodes: NODES } };
      return shareWithInterval(countWins(PLAYERS[row], PLAYERS[column], match), games);
    });
    console.log(`| ${row} | ${cells.join(' | ')} |`);
  });
};

export default suite;
