import type { AccompliceCard, AccompliceFace, ConspiracyCard, Stock } from '@shared/cards';
import type { Entry, Options, Phase, Power, Task, Vote } from '@shared/games/theory/contract';
import type { Seat } from '@shared/games/types';
import { at, range } from '@shared/lists';

/** What the rules made of a typed list. One that is not complete accuses nobody. */
export interface Reading {
  entries: Entry[];
  culprit: number | null;
}

export interface List extends Reading {
  paper: boolean;
  unfinished: boolean;
  /** How many entries have been read out. */
  shown: number;
  told: boolean;
}

export interface Round {
  architect: Seat;
  conspiracy: ConspiracyCard;
  culprits: string[];
  offer: AccompliceCard[];
  accomplices: AccompliceFace[];
  /** By seat, or empty where both accomplices are common. */
  secrets: AccompliceFace[];
  lists: (List | null)[];
  /** How many readers have begun. */
  readers: number;
  smallPot: boolean;
  potShared: boolean;
  votes: (Vote | null)[];
}

export interface State {
  seatCount: number;
  options: Options;
  phase: Phase;
  stock: Pick<Stock, 'conspiracy' | 'accomplice' | 'culprit'>;
  rounds: Round[];
  /** Tokens behind each screen. The box never runs out. */
  tokens: number[];
  /** How many tokens each seat turned to the Illuminati. */
  splits: (number | null)[];
  /** Drawn only when it is revealed, so that it cannot leak. */
  power: Power | null;
}

export const currentRound = (state: State): Round => at(state.rounds, state.rounds.length - 1);

/** From the Architect's left, round to the Architect. */
export const readingOrder = ({ architect, lists }: Round): Seat[] =>
  range(lists.length).map((turn) => (architect + 1 + turn) % lists.length);

export const readerOf = (round: Round): Seat => at(readingOrder(round), round.readers - 1);

export function listOf(round: Round, seat: Seat): List {
  const list = round.lists[seat];
  if (!list) throw new RangeError(`Seat ${seat} has handed in no list`);
  return list;
}

export function taskOf(round: Round, seat: Seat): Task {
  const faces = [...round.accomplices, ...round.secrets.slice(seat, seat + 1)];
  const task: Task = {
    keywords: round.conspiracy.keywords,
    accomplices: faces.map(({ text }) => text),
    culprits: round.culprits,
  };
  const accomplice = faces.findIndex(({ star }) => star);
  const { star, rhymes } = faces[accomplice] ?? {};
  return star ? { ...task, binding: { star, accomplice, ...(rhymes && { rhymes }) } } : task;
}

export function waitingOn(state: State): Seat[] {
  const round = currentRound(state);
  const seats = range(state.seatCount);
  switch (state.phase) {
    case 'arrange':
    case 'accuse':
    case 'reveal':
      return [round.architect];
    case 'write':
      return seats.filter((seat) => !round.lists[seat]);
    case 'read':
      return [readerOf(round)];
    case 'vote':
      return seats.filter((seat) => !round.votes[seat]);
    case 'continue':
      return seats;
    case 'split':
      return seats.filter((seat) => state.splits[seat] === null);
    case 'over':
      return [];
  }
}
