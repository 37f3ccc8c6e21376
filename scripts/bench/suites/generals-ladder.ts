import { PLAYERS, type PlayerId } from '@main/bots/generals/players';
import { LADDER } from '@shared/games/generals/ladder';
import { at, range, sum } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { HABIT_IDS, watched } from '../generals/habit-count';
import { playGame, PUBLISHED } from '../generals/match';
import { fitRatings, type Pairing } from '../generals/ratings';
import { shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

/** Only the general searches. A count of nodes makes the run repeatable. */
const budget = { nodes: 10_000 };
const ANCHOR = { bot: 'sergeant', rating: 1500 };
const BASELINES = ['greedy', 'two-ply'];
/** Each baseline meets the rungs of about its strength, and each rung the next two. */
const NEAR_BASELINES = ['corporal', 'sergeant', 'lieutenant'];

const suite: Suite = ({ full, games = full ? 4000 : 100, seed }) => {
  const rungs = LADDER.map(({ bot }) => bot);
  const ids = [...rungs, ...BASELINES];
  const players = ids.map((id) => watched(PLAYERS[id as PlayerId]));

  function play(starter: number, second: number, count: number): Pairing {
    const sides = [at(players, starter), at(players, second)];
    // The sum is the same from either seat, so that each deal is played both ways.
    const deal = (game: number): number => seedFrom(seed, starter + second, game);
    const winners = range(count).map((game) => playGame(PUBLISHED, sides, budget, deal(game)).winner);
    const starterWins = sum(winners.map((winner) => [1, 0][winner] ?? 0.5));
    return { starter, second, games: count, starterWins };
  }

  function meet(one: number, other: number, total: number): [Pairing, Pairing] {
    const count = Math.ceil(total / (ids[one] === 'general' ? 8 : 2));
    return [play(one, other, count), play(other, one, count)];
  }

  const steps = range(rungs.length - 1).map((below) => meet(below + 1, below, games));
  const leaps = range(rungs.length - 2).map((below) => meet(below + 2, below, games / 4));
  const yardsticks = BASELINES.flatMap((baseline) =>
    NEAR_BASELINES.map((rung) => meet(ids.indexOf(baseline), ids.indexOf(rung), games / 4)),
  );
  const { ratings, start } = fitRatings(ids.length, [...steps, ...leaps, ...yardsticks].flat());
  const shift = ANCHOR.rating - at(ratings, ids.indexOf(ANCHOR.bot));

  console.log(`${games} games a step, a quarter of that for the general at ${budget.nodes} nodes a turn`);
  console.log(
    `Starting is worth ${start.toFixed(0)} points. Habits are shares of the turns with a choice.\n`,
  );
  console.log(`| Bot | Rating | Beats the one below | ${HABIT_IDS.join(' | ')} |`);
  console.log(`|${'---|'.repeat(3 + HABIT_IDS.length)}`);
  ids.forEach((id, index) => {
    const [starting, following] = steps[index - 1] ?? [];
    const wins =
      starting && following
        ? shareWithInterval(
            starting.starterWins + following.games - following.starterWins,
            2 * starting.games,
          )
        : '';
    const habits = HABIT_IDS.map((habit) => `${(100 * at(players, index).share(habit)).toFixed(0)}%`);
    console.log(`| ${[id, (at(ratings, index) + shift).toFixed(0), wins, ...habits].join(' | ')} |`);
  });
};

export default suite;
