import { maxBy } from '../../lists';
import type { Seat } from '../types';
import type { ListView, RoundView } from './contract';

/** The keys under which a game keeps what a model made of its lists. */
export const vouchKey = (round: number, seat: Seat, step: number): string => `vouch:${round}:${seat}:${step}`;
export const remarkKey = (round: number, seat: Seat): string => `remark:${round}:${seat}`;
export const exposeKey = (round: number): string => `expose:${round}`;

/** The theory that a round's exposé tells: the first of the favourites that was typed to its end, and its culprit. */
export function exposedIn({ lists, votes, culprits }: RoundView): { list: ListView; culprit: string } | null {
  if (!votes) return null;
  const isWhole = ({ paper, unfinished }: ListView): boolean => !paper && !unfinished;
  const list = maxBy(
    lists,
    (each) => votes.filter((vote) => vote.for === each.seat).length + (isWhole(each) ? 0.5 : 0),
  );
  const culprit = culprits[list.culprit ?? -1];
  return isWhole(list) && culprit ? { list, culprit } : null;
}
