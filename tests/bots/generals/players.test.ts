import { describe, expect, it, vi } from 'vitest';
import { bots } from '@main/bots/generals';
import { cardOf } from '@main/bots/generals/engine/cards';
import { knowledgeFromView } from '@main/bots/generals/knowledge';
import { PLAYER_IDS, PLAYERS } from '@main/bots/generals/players';
import { Policy } from '@main/bots/generals/search/policy';
import { Worlds } from '@main/bots/generals/search/worlds';
import { networkFor } from '@main/bots/generals/net/weights';
import { generals } from '@main/games/generals';
import { BOTS } from '@shared/games/generals/bots';
import { sameTurn } from '@shared/games/generals/turns';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { countWins } from '../../../scripts/bench/generals/match';
import { kit } from '../../games/generals/kit';
import { playThrough, situation, TABLES, turnsOf } from './support';

const positions = range(6).flatMap((seed) => turnsOf(playThrough({}, 'recruit', seed)));
const resultOf = (view, { turn }) => view.ask.turns.find((legal) => sameTurn(legal.turn, turn)).result;

it('has a player for every profile', () => {
  expect(PLAYER_IDS.toSorted()).toEqual(BOTS.map(({ id }) => id).sort());
  expect(() => bots.decide('toString', situation(positions[0].view))).toThrow('no bot called');
});

it.each(TABLES)('plays legally to the end with $seatCount seats and $options', (table) => {
  for (const id of PLAYER_IDS) expect(turnsOf(playThrough(table, id, 5)).length).toBeGreaterThan(2);
});

it.each(PLAYER_IDS.filter((id) => id !== 'random'))(
  '%s takes a win, and never hands one over needlessly',
  (id) => {
    const tense = positions.filter(({ view }) => view.ask.turns.some(({ result }) => result !== null));
    expect(tense.length).toBeGreaterThan(6);
    for (const { view } of tense) {
      const results = view.ask.turns.map(({ result }) => result);
      const best = ['win', null, 'loss'].find((result) => results.includes(result));
      expect(resultOf(view, bots.decide(id, situation(view)))).toBe(best);
    }
  },
);

describe('honesty', () => {
  it.each([2, 3, 4])(
    'with %i seats, a decision and a hint depend on the view and the seed alone',
    (seatCount) => {
      const random = createRandom(9);
      const steps = playThrough({ seatCount }, 'sergeant', 2);
      const answers = (view) => [
        bots.decide('general', situation(view)),
        bots.advise({ topic: 'hint' }, situation(view)),
      ];
      const first = turnsOf(steps).map(({ view }) => answers(view));
      // Asking in the opposite order shows that the network's cache carries nothing from call to call.
      const second = turnsOf(steps)
        .toReversed()
        .map(({ state, seat }) => answers(generals.view(kit.scramble(state, seat, random), seat)));
      expect(second.toReversed()).toEqual(first);
    },
  );

  it('guesses only Paratroopers that are possible, and the guess never steers its own turns', () => {
    const { view } = positions[3];
    const knowledge = knowledgeFromView(view);
    const worlds = new Worlds(knowledge, createRandom(1));
    const policy = new Policy(networkFor(view.position.rules));
    const guesses = new Set();
    const choices = new Set();
    for (let world = 0; world < 2000; world++) {
      worlds.advance();
      guesses.add(cardOf(worlds.board.paratrooper(1 - view.seat)));
      choices.add(policy.choose(worlds.board));
    }
    expect([...view.seen, ...view.offer].filter((card) => guesses.has(card))).toEqual([]);
    expect(guesses.size).toBe(52 - new Set([...view.seen, ...view.offer]).size);
    expect(choices.size).toBe(1);
  });
});

it('stops thinking before its time is up', () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.25));
  const spent = positions.slice(0, 10).map(({ view }) => {
    const start = now;
    bots.decide('general', situation(view, 1, { ms: 10 }));
    return now - start;
  });
  clock.mockRestore();
  expect(Math.max(...spent)).toBeGreaterThan(8);
  expect(Math.max(...spent)).toBeLessThan(10);
});

it.each([
  ['greedy', 'recruit'],
  ['two-ply', 'greedy'],
  ['general', 'two-ply'],
])('%s beats %s', (stronger, weaker) => {
  const games = 120;
  const wins = countWins(PLAYERS[stronger], PLAYERS[weaker], { games, seed: 'test', budget: { nodes: 300 } });
  expect(wins / games).toBeGreaterThan(0.55);
});
