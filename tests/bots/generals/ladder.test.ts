import { expect, it } from 'vitest';
import { PLAYERS, tempered } from '@main/bots/generals/players';
import { TEMPERS, type Temper } from '@main/bots/generals/tempers';
import { nextRung } from '@renderer/ladder/next-rung';
import { LADDER } from '@shared/games/generals/ladder';
import { range } from '@shared/lists';
import { talkOf } from '@shared/text/table-talk';
import { watched } from '../../../scripts/bench/generals/habit-count';
import { countWins } from '../../../scripts/bench/generals/match';
import { fitRatings } from '../../../scripts/bench/generals/ratings';
import { bot, person } from '../../support/occupants';

const ids = LADDER.map((rung) => rung.bot);
const steps = LADDER.slice(1).map((rung, below) => ({ upper: rung, lower: LADDER[below] }));
const chanceOf = (gap) => 1 / (1 + 10 ** (-gap / 400));

it('keeps the released bots in their order', () => {
  const released = ['recruit', 'sergeant', 'captain', 'general'];
  expect(ids.filter((id) => released.includes(id))).toEqual(released);
});

it.each(steps)('rates $upper.bot to beat $lower.bot in 56% to 70% of games', ({ upper, lower }) => {
  expect(chanceOf(upper.rating - lower.rating)).toBeGreaterThan(0.56);
  expect(chanceOf(upper.rating - lower.rating)).toBeLessThan(0.7);
});

it.each(steps.slice(0, -1))('$upper.bot beats $lower.bot about as their ratings say', ({ upper, lower }) => {
  const games = 500;
  const wins = countWins(PLAYERS[upper.bot], PLAYERS[lower.bot], { games, seed: 'test', budget: {} });
  expect(Math.abs(wins / games - chanceOf(upper.rating - lower.rating))).toBeLessThan(0.07);
});

it.each(Object.entries(TEMPERS).filter(([, temper]) => 'loves' in temper))(
  '%s shows its habit far more than it would without its temper',
  (_id, { loves, ...plain }: Temper) => {
    const [keen, cool] = [{ ...plain, loves }, plain].map((temper) =>
      watched(tempered(temper), [loves.habit]),
    );
    countWins(keen, cool, { games: 100, seed: 'test', budget: {} });
    expect(keen.share(loves.habit) - cool.share(loves.habit)).toBeGreaterThan(0.12);
  },
);

it.each(ids.slice(0, -1))('%s plays the same games whatever its budget', (id) => {
  const play = (budget) =>
    range(10).map((seed) => countWins(PLAYERS[id], PLAYERS[id], { games: 1, seed, budget }));
  expect(play({ ms: 0 })).toEqual(play({ nodes: 1e6 }));
});

it('gives every opponent talk of its own for each occasion', () => {
  for (const id of ids) expect(Object.keys(talkOf(id))).toEqual(['hello', 'moved', 'won', 'lost']);
  const lines = ids.flatMap((id) => Object.values(talkOf(id)).flat());
  expect(new Set(lines).size).toBe(lines.length);
});

it('fits known ratings, and the worth of starting, from their expected results', () => {
  const truth = [0, 90, 250];
  const pairings = [
    [0, 1],
    [1, 0],
    [1, 2],
    [2, 1],
  ].map(([starter, second]) => ({
    starter,
    second,
    games: 1000,
    starterWins: 1000 * chanceOf(truth[starter] - truth[second] + 70),
  }));
  const { ratings, start } = fitRatings(3, pairings);
  expect([...ratings, start].map(Math.round)).toEqual([...truth, 70]);
});

it.each([
  ['a victory', [person(), bot('recruit')], {}, 'cook'],
  ['a victory from the second seat', [bot('cook'), person()], { outcome: { winners: [1] } }, 'corporal'],
  ['a victory over an alias', [person(), bot('default')], {}, 'lieutenant'],
  ['a victory over the general', [person(), bot('general')], {}, 'top'],
  ['a defeat', [bot('recruit'), person()], {}, null],
  ['a draw', [person(), bot('recruit')], { outcome: { winners: [] } }, null],
  ['a victory over a baseline', [person(), bot('greedy')], {}, null],
  ['a victory over a person', [person(), person('Bo')], {}, null],
  ['a game of three', [person(), bot('recruit'), bot('cook')], {}, null],
  ['a game of a match', [person(), bot('recruit')], { series: { kind: 'bestOf' } }, null],
  ['the tutorial', [person(), bot('recruit')], { tutorial: true }, null],
])('after %s, offers what is next', (_name, occupants, changes, expected) => {
  const seats = occupants.map((occupant) => ({ occupant }));
  const next = nextRung({ seats, outcome: { winners: [0] }, ...changes } as never);
  expect(typeof next === 'string' ? next : (next?.id ?? null)).toBe(expected);
});
