import { z } from 'zod';
import type { AccompliceCard, AccompliceFace, ConspiracyCard, Star } from '../../cards';
import type { GameTypes, Seat, Viewer } from '../types';
import type { Answer, Question } from './advice';
import {
  MAX_LIST_TEXT,
  MAX_REASON_LENGTH,
  MAX_ROUNDS,
  SEATS,
  TIMER_SECONDS,
  WRITING_SECONDS,
} from './limits';

const seat = z
  .int()
  .min(0)
  .max(SEATS.max - 1);
const oneOfTwo = z.literal([0, 1]);
const listText = z.string().max(MAX_LIST_TEXT);

export const optionsSchema = z.strictObject({
  /** Null leaves it to chance. */
  firstArchitect: seat.nullable().default(null),
  /** Cruel option 1. */
  countdown: z.boolean().default(false),
  minimumSeconds: z.int().min(WRITING_SECONDS.min).max(WRITING_SECONDS.max).default(WRITING_SECONDS.default),
  /** Cruel option 2: each round's Architect may deal secret accomplices. */
  secretAccomplices: z.boolean().default(false),
  /** Cruel option 3. */
  stars: z.boolean().default(false),
  /** People may write on real paper and give only their culprit. */
  paper: z.boolean().default(false),
  /** Ours. Without it, the published number. */
  rounds: z.int().min(1).max(MAX_ROUNDS).nullish(),
  /** Ours: how long everyone has for a list. Without it, there is no limit. */
  timerSeconds: z.int().min(TIMER_SECONDS.min).max(TIMER_SECONDS.max).nullish(),
});
export type Options = z.infer<typeof optionsSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  /** A face for each offered card. With `common`, only that card is played and everyone gets a secret one. */
  z.strictObject({
    type: z.literal('arrange'),
    sides: z.tuple([oneOfTwo, oneOfTwo]),
    common: oneOfTwo.optional(),
  }),
  /** A list as typed or pasted. It also types in a paper list when its turn to be read has come. */
  z.strictObject({ type: z.literal('write'), text: listText }),
  /** A culprit alone: for a list on paper, or from an Architect who ran out of time. */
  z.strictObject({ type: z.literal('accuse'), culprit: oneOfTwo }),
  /** Shows the next pair, or with `rest` all that remain. Once all are shown, it hands over to the next reader. */
  z.strictObject({ type: z.literal('read'), rest: z.boolean().optional() }),
  z.strictObject({
    type: z.literal('vote'),
    for: seat,
    reason: z.string().max(MAX_REASON_LENGTH).optional(),
  }),
  z.strictObject({ type: z.literal('continue') }),
  /** The other tokens show the Reptilians. */
  z.strictObject({ type: z.literal('split'), illuminati: z.int().min(0) }),
  z.strictObject({ type: z.literal('reveal') }),
]);
export type Action = z.infer<typeof actionSchema>;

/** Whatever a seat has typed or chosen in secret, and not yet handed in. */
export const draftSchema = z.strictObject({
  text: listText.optional(),
  /** The nudge on show, which was paid for. */
  nudge: z
    .strictObject({ text: z.string().max(1000), word: z.string().max(300).nullable() })
    .nullable()
    .optional(),
  vote: seat.optional(),
  reason: z.string().max(MAX_REASON_LENGTH).optional(),
  culprit: oneOfTwo.optional(),
  illuminati: z.int().min(0).optional(),
});
export type Draft = z.infer<typeof draftSchema>;

/** Each phase asks for the action of the same name, and is the kind of its prompts. */
export type Ask = Action['type'];
export type Phase = Ask | 'over';

export const POWERS = ['illuminati', 'reptilians'] as const;
export type Power = (typeof POWERS)[number];

/** The star that binds a list, and which of the task's accomplices bears it. */
export interface Binding {
  star: Star;
  accomplice: number;
  rhymes?: string[];
}

/** What one seat's list must pass through. */
export interface Task {
  keywords: string[];
  accomplices: string[];
  culprits: string[];
  binding?: Binding;
}

export type Role = 'keyword' | 'accomplice' | 'culprit';

export interface Entry {
  text: string;
  /** Set on the entries that stand for an imposed word. */
  role?: Role;
  /** Marks the secret accomplice, in a list that was handed in. */
  secret?: true;
}

export type ProblemCode =
  | 'empty'
  | 'no-keyword'
  | 'missing-accomplice'
  | 'no-culprit'
  | 'entry-too-long'
  | 'too-many-entries'
  | 'star';

export interface Problem {
  code: ProblemCode;
  message: string;
}

/** What the rules make of a list. */
export interface Feedback {
  valid: boolean;
  entries: Entry[];
  /** Which of the task's keywords opens the list, and which of its culprits closes it. */
  keyword: number | null;
  culprit: number | null;
  /** The entry that stands for each of the task's accomplices. */
  accomplices: (number | null)[];
  problems: Problem[];
}

/** One seat's list, as far as it has been read. */
export interface ListView {
  seat: Seat;
  entries: Entry[];
  /** Read to its end. Until then `paper` is the only other thing known about it. */
  told: boolean;
  /** Written on paper and not typed in, so it has no entries. */
  paper: boolean;
  /** Time ran out on it. */
  unfinished: boolean;
  /** An index into the round's culprits. An unfinished list has none, unless it is the Architect's. */
  culprit: number | null;
  /** Its secret accomplice, once the reading has reached it. */
  secret: AccompliceFace | null;
}

export interface Pot {
  culprit: number;
  /** The other seats on the Architect's culprit, who took one token each. */
  matched: Seat[];
  kept: number;
  /** The rounds do not go evenly round the table, so the Architect keeps one token at most. */
  small?: true;
}

export interface Vote {
  from: Seat;
  for: Seat;
  reason?: string;
}

/** All that is public about a round. */
export interface RoundView {
  /** From 1. */
  number: number;
  architect: Seat;
  conspiracy: ConspiracyCard;
  culprits: string[];
  /** The two cards whose sides the Architect chooses. Faces bear stars only under option 3. */
  offer: AccompliceCard[];
  /** The common accomplices: none before the Architect has chosen, and one where the others are secret. */
  accomplices: AccompliceFace[];
  /** In reading order, up to the one being read. */
  lists: ListView[];
  /** Set after the last reading. */
  pot: Pot | null;
  /** Set once all are in. */
  votes: Vote[] | null;
  /** Tokens won in this round by seat, set with the votes. */
  gains: number[] | null;
}

export interface Finale {
  power: Power;
  /** By seat. */
  splits: Record<Power, number>[];
  winners: Seat[];
}

/** What is behind the viewer's own screen. */
export interface Screen {
  tokens: number;
  /** Null until the Architect has chosen. A secret accomplice comes second. */
  task: Task | null;
  secret: AccompliceFace | null;
  /** The whole of this round's list, once handed in. */
  entries: Entry[] | null;
  culprit: number | null;
  vote: Seat | null;
  illuminati: number | null;
}

export interface View {
  seat: Viewer;
  seatCount: number;
  options: Options;
  phase: Phase;
  /** What the viewer is asked now. A vote goes to any other seat; a split is from 0 to `screen.tokens`. */
  asked: Ask | null;
  /** The seats that are asked something. */
  waiting: Seat[];
  roundCount: number;
  /** The round in play, or the last one. */
  round: RoundView;
  /** The rounds before it. */
  past: RoundView[];
  screen: Screen | null;
  finale: Finale | null;
}

export interface TheoryTypes extends GameTypes {
  options: Options;
  action: Action;
  view: View;
  draft: Draft;
  feedback: Feedback | null;
  question: Question;
  answer: Answer;
}
