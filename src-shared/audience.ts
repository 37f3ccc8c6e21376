import type { Seat } from './games/types';

export const REACTIONS = ['laugh', 'love', 'gasp', 'doubt', 'groan', 'bravo'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A guest's reactions beyond this are dropped. */
export const REACTION_RATE = { burst: 5, perSecond: 2 };

export interface SentReaction {
  reaction: Reaction;
  /** The guest's name. */
  from: string;
}

/**
 * What a party is asked beside the game. None of it counts in the game's own score.
 * - `hunch`: whom Crazy Theory's Architect will accuse, as an index into the round's culprits. Shown with the pot.
 * - `favourite`: the seat of a round's best list. It closes, and is shown, with the players' vote.
 * - `lead`: the id of the paper's lead headline. Players pick too, once the paper is finished.
 * - `call`: the side that will win Generals, which is also that side's first seat.
 */
export const POLL_KINDS = ['hunch', 'favourite', 'lead', 'call'] as const;
export type PollKind = (typeof POLL_KINDS)[number];
export type Choice = Seat | string;

/** A call closes before anyone can have won. */
export const CALL_TURNS = 4;

export interface Poll {
  kind: PollKind;
  /** Crazy Theory's round; 1 in the other games. */
  round: number;
  open: boolean;
  /** Most picked first, without the choices that nobody picked. Null for as long as it could sway anyone. */
  tally: { choice: Choice; count: number }[] | null;
  /** What came true, for a hunch or a call, and the guests who had picked it. */
  answer: Choice | null;
  right: string[];
}

/** For the host's screens. */
export interface CountedPoll extends Poll {
  /** How many have picked. */
  picked: number;
}

/** For one phone. */
export interface Ballot extends Poll {
  mayPick: boolean;
  own: Choice | null;
}

/** The choices with the most picks: several in a tie, and none while the tally is hidden or empty. */
export const leadersOf = ({ tally }: Poll): Choice[] =>
  (tally ?? []).filter(({ count }) => count === tally?.[0]?.count).map(({ choice }) => choice);
