// What the other players' turns so far say about how they play.
import { at, indexAt, range, sum } from '@shared/lists';
import { giveOf, takeOf, targetOf, type Move } from '../engine/moves';
import type { Knowledge, PastTurn } from '../knowledge';
import type { Network } from '../net/network';
import type { Limit } from '../search/limit';
import { priorOf, STYLES, type Style } from './styles';
import { survey } from './survey';

/** Anyone may make a turn that their style cannot explain. */
const SLIP = 0.04;

/** Padded, since near a certain loss or win few people tell one turn from another. */
const logOdds = (chance: number): number => Math.log((chance + 0.02) / (1.02 - chance));

const samePlay = (one: Move, other: Move): boolean =>
  takeOf(one) === takeOf(other) && giveOf(one) === giveOf(other) && targetOf(one) === targetOf(other);

/** How likely someone is to choose one of `chosen`, who judges the turns at `worths` through a haze. */
function likelihood(worths: readonly number[], chosen: readonly number[], haze: number): number {
  const top = Math.max(...worths);
  let all = 0;
  let these = 0;
  for (const worth of worths) if (top - worth < 8 * haze) all += Math.exp((worth - top) / haze);
  for (const turn of chosen) these += Math.exp((worths[turn]! - top) / haze);
  return (1 - SLIP) * (these / all) + SLIP * (chosen.length / worths.length);
}

/** Multiplies each style's weight by its chance of making the turn. */
function weigh(weights: number[], { board, move }: PastTurn, network: Network, observer: number): void {
  const turns = survey.of(board).turns.toArray();
  const chosen = range(turns.length).filter((turn) => samePlay(turns[turn]!, move));
  const after = board.clone();
  // The mover's own opinion would need their Paratrooper, so the observer's stands in for it.
  const opinions = turns.map((turn) => {
    network.evaluate(after.copy(board).play(turn), observer);
    return logOdds(network.chances[board.side]!);
  });
  let worths = opinions;
  let previous: Style | undefined;
  STYLES.forEach((style, index) => {
    // Styles that differ in haze alone lie side by side.
    if (style.kind === 'counter' && (previous?.kind !== 'counter' || previous.taste !== style.taste))
      worths = turns.map((_, turn) => survey.worth(turn, style.taste, style.foresight));
    previous = style;
    weights[index]! *= likelihood(style.kind === 'expert' ? opinions : worths, chosen, style.haze);
  });
}

/** How likely someone is to play in each of `STYLES`. */
export type Reading = readonly number[];

interface Reader {
  knowledge: Knowledge;
  network: Network;
  limit: Limit;
}

/** Reads the seat's latest turns first, and stops when the time is up. */
export function readSeat(seat: number, { knowledge, network, limit }: Reader): Reading {
  const weights = STYLES.map(priorOf);
  for (const turn of knowledge.past.toReversed())
    if (turn.board.mover === seat && limit.allows(0)) weigh(weights, turn, network, knowledge.board.mover);
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The style that lies a share `point` of the way through a reading. */
export const styleAt = (reading: Reading, point: number): Style => at(STYLES, indexAt(reading, point));
