import type { AccompliceFace } from '@shared/cards';
import type { ListView, RoundView, Screen, View } from '@shared/games/theory/contract';
import { roundCount } from '@shared/games/theory/rounds';
import type { Seat, Viewer } from '@shared/games/types';
import { at } from '@shared/lists';
import { finaleOf, gainsOf, potOf, votesOf } from './awards';
import { currentRound, listOf, readingOrder, taskOf, waitingOn, type Round, type State } from './state';

/** A face's rhymes are long, and travel only in the task of a seat that they bind. */
const printed = ({ rhymes, ...face }: AccompliceFace): AccompliceFace => face;

function listView(round: Round, seat: Seat): ListView {
  const { entries, shown, told, paper, unfinished, culprit } = listOf(round, seat);
  const heard = entries.slice(0, shown);
  const secret = round.secrets[seat];
  return {
    seat,
    entries: heard,
    told,
    paper,
    unfinished: told && unfinished,
    culprit: told ? culprit : null,
    secret: secret && (told || heard.some((entry) => entry.secret)) ? printed(secret) : null,
  };
}

export function roundView(round: Round, index: number): RoundView {
  const votes = votesOf(round);
  return {
    number: index + 1,
    architect: round.architect,
    conspiracy: round.conspiracy,
    culprits: round.culprits,
    offer: round.offer.map(({ faces }) => ({ faces: faces.map(printed) })),
    accomplices: round.accomplices.map(printed),
    lists: readingOrder(round)
      .slice(0, round.readers)
      .map((seat) => listView(round, seat)),
    pot: round.potShared ? potOf(round) : null,
    votes,
    gains: votes && gainsOf(round, votes),
  };
}

function screenOf(state: State, seat: Seat): Screen {
  const round = currentRound(state);
  const secret = round.secrets[seat];
  return {
    tokens: at(state.tokens, seat),
    task: state.phase === 'arrange' ? null : taskOf(round, seat),
    secret: secret ? printed(secret) : null,
    entries: round.lists[seat]?.entries ?? null,
    culprit: round.lists[seat]?.culprit ?? null,
    vote: round.votes[seat]?.for ?? null,
    illuminati: state.splits[seat] ?? null,
  };
}

export function view(state: State, viewer: Viewer): View {
  const { seatCount, options, phase } = state;
  const waiting = waitingOn(state);
  const rounds = state.rounds.map(roundView);
  return {
    seat: viewer,
    seatCount,
    options,
    phase,
    asked: phase !== 'over' && viewer !== null && waiting.includes(viewer) ? phase : null,
    waiting,
    roundCount: roundCount(seatCount, options),
    round: at(rounds, rounds.length - 1),
    past: rounds.slice(0, -1),
    screen: viewer === null ? null : screenOf(state, viewer),
    finale: finaleOf(state),
  };
}
