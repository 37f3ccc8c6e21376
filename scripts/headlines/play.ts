import { bots } from '@main/bots/scorpion';
import { dealBuiltIn } from '@main/decks/deal';
import { liveChance } from '@main/games/chance';
import { scorpion } from '@main/games/scorpion';
import type { Stock } from '@shared/cards';
import type { ScorpionOptions, ScorpionView } from '@shared/games/scorpion/contract';
import { at, range } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import type { Result } from '@shared/result';

export interface Played {
  view: ScorpionView;
  /** How long the bots thought in each turn, over both of its cards. */
  turnMs: number[];
  /** The same in processor time, which other programs on the machine do not inflate. */
  turnCpuMs: number[];
}

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Bots fill one square under the real rules. The deal depends on the seed alone, so teams can be compared. */
export function playSquare(
  seats: readonly string[],
  seed: number,
  given: Partial<ScorpionOptions> = {},
  cards: Partial<Stock> = {},
): Played {
  const options = scorpion.schemas.options.parse(given);
  const deal = createRandom(seedFrom(seed, 'deal'));
  const random = createRandom(seedFrom(seed, 'bots'));
  const chance = liveChance(deal);
  const stock = { ...dealBuiltIn(scorpion.cardsNeeded(seats.length, options), deal), ...cards };
  let state = valueOf(scorpion.setup({ seatCount: seats.length, options, stock }, chance));
  const turnMs: number[] = [];
  const turnCpuMs: number[] = [];
  while (!scorpion.outcome(state)) {
    const seat = range(seats.length).findIndex((each) => scorpion.prompt(state, each)?.due);
    const view = scorpion.view(state, seat);
    const started = performance.now();
    const usage = process.cpuUsage();
    const action = bots.decide(at(seats, seat), { view, draft: null, random, budget: {} });
    turnMs[view.turn - 1] = (turnMs[view.turn - 1] ?? 0) + performance.now() - started;
    const { user, system } = process.cpuUsage(usage);
    turnCpuMs[view.turn - 1] = (turnCpuMs[view.turn - 1] ?? 0) + (user + system) / 1000;
    state = valueOf(scorpion.apply(state, seat, scorpion.schemas.action.parse(action), chance));
  }
  return { view: scorpion.view(state, null), turnMs, turnCpuMs };
}
