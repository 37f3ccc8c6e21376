import { sum } from '../../lists';
import { beatsToRead, cue, type Cue, type Scene } from '../../scenes';
import type { Seat } from '../types';
import type { View, Vote } from './contract';

export type CueKind =
  'lineUp' | 'unmasked' | 'sealed' | 'vote' | 'favourite' | 'turning' | 'power' | 'count' | 'winner';

/** A large table's votes come faster, so that they never take longer than this. */
const MOST_BEATS_FOR_VOTES = 24;
const MOST_BEATS_FOR_A_REASON = 4;

export const votesFor = (votes: readonly Vote[], seat: Seat): Vote[] =>
  votes.filter((vote) => vote.for === seat);

/** Everyone's first vote, then everyone's second, with the favourite's last: the race stays open to the end. */
export function landingOrder(votes: readonly Vote[]): Vote[] {
  const turnOf = (vote: Vote): number => votesFor(votes, vote.for).indexOf(vote);
  const totalOf = (vote: Vote): number => votesFor(votes, vote.for).length;
  return votes.toSorted((a, b) => turnOf(a) - turnOf(b) || totalOf(a) - totalOf(b));
}

/** Whoever got the vote of every other player. */
export const sweeperOf = (votes: readonly Vote[]): Seat | undefined =>
  votes.find((vote) => votesFor(votes, vote.for).length === votes.length - 1)?.for;

function voteCues(votes: readonly Vote[]): Cue<CueKind>[] {
  const wanted = landingOrder(votes).map(
    ({ reason }) => 1.2 + Math.min(beatsToRead(reason), MOST_BEATS_FOR_A_REASON),
  );
  const haste = Math.min(1, MOST_BEATS_FOR_VOTES / sum(wanted));
  return [
    cue('sealed', 1),
    ...wanted.map((beats, index) => cue('vote', beats * haste, index)),
    cue('favourite', sweeperOf(votes) === undefined ? 2.5 : 4),
  ];
}

export function sceneOf({ round, finale, seatCount }: View): Scene<CueKind> | null {
  if (finale)
    return { id: 'powers', cues: [cue('turning', 2.6), cue('power', 2), cue('count', 4), cue('winner', 4)] };
  if (round.votes) return { id: `votes ${round.number}`, cues: voteCues(round.votes) };
  // The Architect reads last, and the end of that list names the culprit.
  if (round.lists.length === seatCount && round.lists.every(({ told }) => told))
    return { id: `culprit ${round.number}`, cues: [cue('lineUp', 2), cue('unmasked', 3)] };
  return null;
}
