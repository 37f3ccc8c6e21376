import { PLAYERS } from '@main/bots/generals/players';
import { countWins } from '../generals/match';
import { timed } from '../generals/stopwatch';
import { shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

const MS = 50;
const TARGETS = [
  ['two-ply', 83],
  ['greedy', 92],
] as const;

const suite: Suite = ({ full, games = full ? 2000 : 60, seed }) => {
  console.log(`The general at ${MS} ms a turn, over ${games} games with the seats swapped on each deal`);
  for (const [rival, target] of TARGETS) {
    const general = timed(PLAYERS.general);
    const wins = countWins(general, PLAYERS[rival], { games, seed: `${seed} ${rival}`, budget: { ms: MS } });
    console.log(
      `Against ${rival}: ${shareWithInterval(wins, games)}, target ${target}%; ${general.report()}`,
    );
  }
};

export default suite;
