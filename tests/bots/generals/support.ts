import { bots } from '@main/bots/generals';
import { generals } from '@main/games/generals';
import { optionsSchema } from '@shared/games/generals/contract';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';

export const TABLES = [2, 3, 4].flatMap((seatCount) =>
  [{}, { fairStart: true }, { airdrop: true }, { lastStand: true }, { airdrop: true, lastStand: true }].map(
    (options) => ({ seatCount, options }),
  ),
);

export const situation = (view, seed = 1, budget = { nodes: 600 }) => ({
  view,
  draft: null,
  random: createRandom(seed),
  budget,
});

/** Plays a game under the reference rules, and returns every decision in it. */
export function playThrough({ seatCount = 2, options = {} }, botId, seed) {
  const chance = createRandom(seed);
  let state = generals.setup({ seatCount, options: optionsSchema.parse(options), stock: {} }, chance).value;
  const steps = [];
  while (!generals.outcome(state)) {
    const seat = range(seatCount).find((each) => generals.prompt(state, each));
    const view = generals.view(state, seat);
    const action = bots.decide(botId, situation(view, seed * 1000 + steps.length));
    const next = generals.apply(state, seat, generals.schemas.action.parse(action), chance);
    if (!next.ok) throw new Error(`${botId} played an illegal action: ${next.error.message}`);
    steps.push({ state, seat, view, action });
    state = next.value;
  }
  return steps;
}

export const turnsOf = (steps) => steps.filter(({ action }) => action.type === 'turn');
