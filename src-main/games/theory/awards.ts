import type { Finale, Pot, Vote } from '@shared/games/theory/contract';
import { roundCount } from '@shared/games/theory/rounds';
import type { Seat } from '@shared/games/types';
import { at, range } from '@shared/lists';
import { refuse, type Refused } from '@shared/result';
import { refusalText } from '@shared/text/theory-rules';
import { beginRound } from './deal';
import { currentRound, listOf, readingOrder, type Round, type State } from './state';

/** The first reader settles an even split, so that the Architect's chance of a token is everyone else's: one in two. */
function fooledMost(others: Seat[], matched: Seat[]): boolean {
  const fooled = others.length - matched.length;
  return fooled === matched.length ? !matched.includes(at(others, 0)) : fooled > matched.length;
}

export function potOf(round: Round): Pot {
  const culprit = listOf(round, round.architect).culprit ?? 0;
  const others = readingOrder(round).slice(0, -1);
  const matched = others.filter((seat) => listOf(round, seat).culprit === culprit);
  return round.smallPot
    ? { culprit, matched, kept: Number(fooledMost(others, matched)), small: true }
    : { culprit, matched, kept: round.lists.length - matched.length };
}

/** Null until all are in. */
export function votesOf(round: Round): Vote[] | null {
  const votes = round.votes.filter((vote) => vote !== null);
  return votes.length === round.votes.length ? votes : null;
}

function potShare(round: Round, seat: Seat): number {
  const { matched, kept } = potOf(round);
  return seat === round.architect ? kept : Number(matched.includes(seat));
}

const votesFor = (votes: Vote[], seat: Seat): number => votes.filter((vote) => vote.for === seat).length;

export const gainsOf = (round: Round, votes: Vote[]): number[] =>
  range(round.lists.length).map((seat) => potShare(round, seat) + votesFor(votes, seat));

export function sharePot(state: State): void {
  const round = currentRound(state);
  state.tokens = state.tokens.map((held, seat) => held + potShare(round, seat));
  round.potShared = true;
  state.phase = 'vote';
}

export function vote(state: State, from: Seat, to: Seat, reason = ''): Refused | undefined {
  if (to === from) return refuse('own-vote', refusalText.ownVote);
  if (to >= state.seatCount) return refuse('no-such-seat', refusalText.noSuchSeat);
  const round = currentRound(state);
  const line = reason.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  round.votes[from] = { from, for: to, ...(line !== '' && { reason: line }) };

  const votes = votesOf(round);
  if (!votes) return;
  state.tokens = state.tokens.map((held, seat) => held + votesFor(votes, seat));
  state.phase = 'continue';
}

export function goOn(state: State): undefined {
  if (state.rounds.length < roundCount(state.seatCount, state.options)) {
    beginRound(state, (currentRound(state).architect + 1) % state.seatCount);
  } else {
    // Awards were public, so sparing an empty screen the question gives nothing away.
    state.splits = state.tokens.map((held) => (held === 0 ? 0 : null));
    state.phase = 'split';
  }
}

export function split(state: State, seat: Seat, illuminati: number): Refused | undefined {
  const held = at(state.tokens, seat);
  if (illuminati > held) return refuse('too-many-tokens', refusalText.tooManyTokens(held));
  state.splits[seat] = illuminati;
  if (!state.splits.includes(null)) state.phase = 'reveal';
}

export function finaleOf({ power, tokens, splits: turned }: State): Finale | null {
  if (!power) return null;
  const splits = tokens.map((held, seat) => {
    const illuminati = turned[seat] ?? 0;
    return { illuminati, reptilians: held - illuminati };
  });
  const best = Math.max(...splits.map((sides) => sides[power]));
  const winners = range(splits.length).filter((seat) => best > 0 && at(splits, seat)[power] === best);
  return { power, splits, winners };
}
