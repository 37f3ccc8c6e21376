import { POWERS, type Action, type Ask } from '@shared/games/theory/contract';
import type { Seat } from '@shared/games/types';
import { accept, refuse, type Refused, type Result } from '@shared/result';
import { refusalText } from '@shared/text/theory-rules';
import { readToday, type Chance, type ReadText } from '../game';
import { goOn, sharePot, split, vote } from './awards';
import { arrange } from './deal';
import { currentRound, listOf, waitingOn, type State } from './state';
import { accuseLate, typeIn, write, writeOnPaper } from './writing';

/** Paper lets one more action stand in for the one that is asked. */
const ON_PAPER: Partial<Record<Ask, Ask>> = { write: 'accuse', read: 'write' };

/** The steps of a move change this copy in place. Finished rounds and cards never change, so they are shared. */
export function workingCopy(state: State): State {
  const { conspiracy, accomplice, culprit } = state.stock;
  const round = currentRound(state);
  const lists = round.lists.map((list) => list && { ...list });
  return {
    ...state,
    stock: { conspiracy: [...conspiracy], accomplice: [...accomplice], culprit: [...culprit] },
    rounds: [...state.rounds.slice(0, -1), { ...round, lists, votes: [...round.votes] }],
    splits: [...state.splits],
  };
}

function readOut(state: State, seat: Seat, rest: boolean): undefined {
  const round = currentRound(state);
  const list = listOf(round, seat);
  if (!list.told) {
    const { length } = list.entries;
    list.shown = rest ? length : Math.min(length, Math.max(2, list.shown + 1));
    list.told = list.shown === length;
  } else if (round.readers < state.seatCount) {
    round.readers++;
  } else {
    sharePot(state);
  }
}

function perform(
  state: State,
  seat: Seat,
  action: Action,
  chance: Chance,
  read: ReadText,
): Refused | undefined {
  switch (action.type) {
    case 'arrange':
      return arrange(state, action, chance);
    case 'write':
      return (state.phase === 'write' ? write : typeIn)(state, seat, action.text, read);
    case 'accuse':
      return (state.phase === 'write' ? writeOnPaper : accuseLate)(state, seat, action.culprit);
    case 'read':
      return readOut(state, seat, action.rest ?? false);
    case 'vote':
      return vote(state, seat, action.for, action.reason);
    case 'continue':
      return goOn(state);
    case 'split':
      return split(state, seat, action.illuminati);
    case 'reveal':
      state.power = chance.pick(POWERS);
      state.phase = 'over';
  }
}

export function apply(
  state: State,
  seat: Seat,
  action: Action,
  chance: Chance,
  read = readToday,
): Result<State> {
  const { phase } = state;
  if (phase === 'over' || !waitingOn(state).includes(seat)) return refuse('not-asked', refusalText.notAsked);
  if (action.type !== phase && action.type !== ON_PAPER[phase])
    return refuse('wrong-action', refusalText.notNow(phase));
  const next = workingCopy(state);
  return perform(next, seat, action, chance, read) ?? accept(next);
}
