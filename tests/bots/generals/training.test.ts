import { expect, it } from 'vitest';
import { deal } from '@main/bots/generals/engine/deal';
import { Network } from '@main/bots/generals/net/network';
import { Policy } from '@main/bots/generals/search/policy';
import { rulesFor } from '@shared/games/generals/sides';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { comparisons } from '../../../scripts/generals/comparisons';
import { initialWeights, Learner } from '../../../scripts/generals/learner';
import { selfPlay } from '../../../scripts/generals/self-play';

it.each([2, 3])('fits the chances that it is shown for %i sides', (sideCount) => {
  const random = createRandom(1);
  const learner = new Learner(initialWeights(random));
  const lessons = range(sideCount).map((favourite) => ({
    board: deal(rulesFor(sideCount), random, (offer) => offer[0]),
    target: range(sideCount).map((side) => (side === favourite ? 0.8 : 0.2 / (sideCount - 1))),
  }));
  for (let step = 0; step < 200; step++) {
    for (const { board, target } of lessons) learner.study(board, 0, target);
    learner.update(0.001);
  }
  const network = new Network(learner.weights());
  for (const { board, target } of lessons) {
    network.evaluate(board, 0);
    target.forEach((chance, side) => expect(network.chances[side]).toBeCloseTo(chance, 2));
  }
});

it.each([selfPlay, comparisons])('learns the same weights from the same seed by $name', (lessonsOf) => {
  const train = (seed) => {
    const random = createRandom(seed);
    const learner = new Learner(initialWeights(random));
    for (const { board, observer, target } of lessonsOf(new Policy(learner), rulesFor(2), random))
      learner.study(board, observer, target);
    learner.update(0.01);
    return Buffer.from(learner.weights());
  };
  expect([train(1).equals(train(1)), train(1).equals(train(2))]).toEqual([true, false]);
});

it('refuses weights of the wrong size', () => {
  expect(() => new Network(new Uint8Array(10))).toThrow('damaged');
});
