import { randomMove } from '@main/bots/generals/baselines';
import type { Board } from '@main/bots/generals/engine/board';
import { NOBODY, RANK_COUNT } from '@main/bots/generals/engine/cards';
import { deal } from '@main/bots/generals/engine/deal';
import type { Network } from '@main/bots/generals/net/network';
import type { Policy } from '@main/bots/generals/search/policy';
import type { Rules } from '@shared/games/generals/contract';
import { TURN_LIMIT } from '@shared/games/generals/sides';
import { at, maxBy, range, sum } from '@shared/lists';
import type { Random } from '@shared/random';

/** How much of a target comes from later positions rather than the next one: the λ of TD(λ). */
const TRACE = 0.3;
/** Stray turns and drafts show the network what follows a mistake, which the coach must judge too. */
export const STRAY_TURNS = 0.04;
const STRAY_DRAFTS = 0.25;

export interface Example {
  board: Board;
  observer: number;
  /** Each side's chance. */
  target: number[];
}

interface Step {
  /** After the turn that was played, and after the one that the policy chose. */
  played: Board;
  chosen: Board;
}

export function chancesOf(network: Network, board: Board, observer: number): number[] {
  network.evaluate(board, observer);
  const { chances } = network;
  return [chances[0]!, chances[1]!, chances[2]!];
}

/** One observer's examples, last first. A stray turn cuts the trace, so the targets describe good play. */
function examplesFor(network: Network, steps: Step[], observer: number): Example[] {
  const examples: Example[] = [];
  let later: number[] | null = null;
  for (let index = steps.length - 1; index > 0; index--) {
    const { played, chosen } = at(steps, index);
    const next = chancesOf(network, chosen, observer);
    const trace: number[] = played === chosen && later ? later : next;
    later = next.map((chance, side) => chance + TRACE * (trace[side]! - chance));
    const board = at(steps, index - 1).played;
    network.evaluate(board, observer);
    if (!network.certain) examples.push({ board, observer, target: later });
  }
  return examples;
}

export const openGame = (network: Network, rules: Rules, random: Random): Board =>
  deal(rules, random, (offer) =>
    random.next() < STRAY_DRAFTS
      ? random.pick(offer)
      : maxBy(offer, (card) => at(network.draftValues, card & 15)),
  );

/** Plays one game in which every seat knows only its own Paratrooper, and returns what two seats can learn. */
export function selfPlay(policy: Policy, rules: Rules, random: Random): Example[] {
  const { network } = policy;
  const board = openGame(network, rules, random);
  const steps: Step[] = [];
  while (board.winner === NOBODY && steps.length < TURN_LIMIT) {
    const chosen = board.refill(random).clone().play(policy.choose(board));
    const played = random.next() < STRAY_TURNS ? board.clone().play(randomMove(board, random)) : chosen;
    steps.push({ played, chosen });
    board.copy(played);
  }
  const observers = random.shuffled(range(rules.seatCount)).slice(0, 2);
  return observers.flatMap((observer) => examplesFor(network, steps, observer));
}

/** Values each rank as a Paratrooper by the network's opinion of many openings, one seat at a time. */
export function learnDraft(policy: Policy, variants: Rules[], deals: number, random: Random): void {
  const { network } = policy;
  const totals = range(RANK_COUNT).map(() => ({ chance: 0, count: 0 }));
  for (let dealt = 0; dealt < deals; dealt++) {
    const board = deal(random.pick(variants), random, (offer) => random.pick(offer));
    board.play(policy.choose(board));
    for (let seat = 0; seat < board.rules.seatCount; seat++) {
      const total = totals[board.paratrooper(seat) & 15];
      // The starter's is gone if it was played at once.
      if (!total) continue;
      total.chance += network.evaluate(board, seat);
      total.count++;
    }
  }
  const means = totals.map(({ chance, count }) => chance / Math.max(count, 1));
  network.draftValues.set(means.map((mean) => mean - sum(means) / RANK_COUNT));
}
