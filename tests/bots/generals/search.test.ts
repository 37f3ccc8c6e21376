import { afterEach, expect, it, vi } from 'vitest';
import { bots } from '@main/bots/generals';
import { knowledgeFromView } from '@main/bots/generals/knowledge';
import { PLAYERS } from '@main/bots/generals/players';
import { Limit } from '@main/bots/generals/search/limit';
import { Policy } from '@main/bots/generals/search/policy';
import { generals } from '@main/games/generals';
import { createRandom } from '@shared/random';
import { kit } from '../../games/generals/kit';
import { playThrough, situation, turnsOf } from './support';

const steps = turnsOf(playThrough({}, 'sergeant', 2)).slice(2, 6);

afterEach(() => vi.restoreAllMocks());

it.each([
  [{ ms: 10 }, 'hasty'],
  [{ ms: 50 }, 'steady'],
  [{ ms: 400 }, 'long'],
  [{ nodes: 10_000 }, 'steady'],
  [{ ms: 400, nodes: 500 }, 'hasty'],
  [{ ms: 50, nodes: 1e6 }, 'steady'],
])('takes %o for a %s think', (budget, think) => {
  expect(new Limit(budget).think).toBe(think);
});

it('tells what share of a budget is left, by whichever bound is nearer', () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const limit = new Limit({ ms: 100, nodes: 1000 });
  clock.mockReturnValue(48);
  limit.allows(0);
  expect([100, 750, 2000].map((nodes) => limit.left(nodes))).toEqual([0.5, 0.25, 0]);
  expect([{ nodes: 0 }, { ms: 0 }, { nodes: 10 }].map((budget) => new Limit(budget).left(0))).toEqual([
    0, 0, 1,
  ]);
});

it.each([
  { nodes: 2000, hasHistory: false, guesses: false },
  { nodes: 2000, hasHistory: true, guesses: true },
  { nodes: 8000, hasHistory: false, guesses: true },
])(
  'with $nodes nodes and history $hasHistory, guesses at styles: $guesses',
  ({ nodes, hasHistory, guesses }) => {
    const chooseAs = vi.spyOn(Policy.prototype, 'chooseAs');
    for (const { view } of steps) {
      const knowledge = knowledgeFromView(view);
      PLAYERS.general.move(hasHistory ? knowledge : { ...knowledge, past: [] }, createRandom(1), { nodes });
    }
    expect(chooseAs.mock.calls.length > 0).toBe(guesses);
  },
);

it.each([8000, 100_000])('with %i nodes, decides from the view and the seed alone', (nodes) => {
  const decide = (view) => bots.decide('general', situation(view, 1, { nodes }));
  for (const { state, seat, view } of steps)
    expect(decide(generals.view(kit.scramble(state, seat, createRandom(9)), seat))).toEqual(decide(view));
});
