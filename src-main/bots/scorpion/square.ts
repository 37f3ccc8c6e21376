import type { Stock } from '@shared/cards';
import type { ScorpionAction, ScorpionOptions, ScorpionView } from '@shared/games/scorpion/contract';
import { at } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import type { Result } from '@shared/result';
import { bots } from '.';
import { dealBuiltIn } from '../../decks/deal';
import { liveChance } from '../../games/chance';
import { scorpion } from '../../games/scorpion';

export interface SquarePlan {
  seats: readonly string[];
  seed: number;
  options: ScorpionOptions;
  /** In place of the built-in cards. */
  cards?: Partial<Stock>;
  /** Wraps each decision, so that it can be timed. */
  around?(decide: () => ScorpionAction, view: ScorpionView): ScorpionAction;
}

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Bots fill one square under the real rules. The deal depends on the seed alone, so teams can be compared. */
export function fillSquare({
  seats,
  seed,
  options,
  cards,
  around = (decide) => decide(),
}: SquarePlan): ScorpionView {
  const deal = createRandom(seedFrom(seed, 'deal'));
  const random = createRandom(seedFrom(seed, 'bots'));
  const chance = liveChance(deal);
  const stock = { ...dealBuiltIn(scorpion.cardsNeeded(seats.length, options), deal), ...cards };
  let state = valueOf(scorpion.setup({ seatCount: seats.length, options, stock }, chance));
  while (!scorpion.outcome(state)) {
    const seat = seats.findIndex((_, each) => scorpion.prompt(state, each)?.due);
    const view = scorpion.view(state, seat);
    const action = around(
      () => bots.decide(at(seats, seat), { view, draft: null, random, budget: {} }),
      view,
    );
    state = valueOf(scorpion.apply(state, seat, scorpion.schemas.action.parse(action), chance));
  }
  return scorpion.view(state, null);
}
