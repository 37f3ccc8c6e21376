import type { z } from 'zod';
import type { CardCounts, Stock } from '@shared/cards';
import type { GameId, GameTypes, Outcome, Prompt, Seat, Viewer } from '@shared/games/types';
import type { Result } from '@shared/result';
import type { Scene } from '@shared/scenes';

/**
 * A game's only source of luck. Every result is saved, and given back in order when a save is replayed.
 * Draw a card when it is needed rather than shuffling ahead: an order that does not exist cannot leak.
 */
export interface Chance {
  pick<T extends string | number>(from: readonly T[]): T;
}

/** Typed text that the rules must make sense of. Its result is saved, so that a better reader changes no old game. */
export interface Reader<Reading> {
  /** What a saved result must be. */
  schema: z.ZodType<Reading>;
  today(): Result<Reading>;
  /** For a save of version 1, which holds only the text. */
  version1(): Reading;
}

/** Called at most once in a move. */
export type ReadText = <Reading>(reader: Reader<Reading>) => Result<Reading>;

export const readToday: ReadText = (reader) => reader.today();

/** Asks for only the lines of a log that came after an earlier state. */
export interface Telling<State> {
  since: State;
  /** The name of whoever made a seat's piece of work, as `workOf` calls it. */
  authorOf?(seat: Seat, work: string): string | undefined;
}

export interface Setup<Options> {
  seatCount: number;
  options: Options;
  /** Already shuffled, with as many cards of each kind as `cardsNeeded` asked for. */
  stock: Stock;
}

/** A time limit on the seats that are due. The table keeps the clocks. */
export interface Hurry {
  /** Nobody's countdown starts before they have had this long. */
  minimumMs: number;
  /** Starts when a single seat is left. */
  countdownMs: number;
  /** Nobody has longer than this, however many are left. */
  maximumMs?: number;
  /** People who share a screen are writing at once, and not taking turns at its keyboard. */
  onPaper?: boolean;
}

export interface AdvicePolicy {
  /** Asking marks the game as practice. */
  practice?: boolean;
  /** How often one prompt's owner may ask. */
  limit?: number;
}

/** A pure set of rules. No method changes its arguments, reads a clock or does I/O, and a state is plain JSON. */
export interface Game<State = unknown, T extends GameTypes = GameTypes> {
  id: GameId;
  seats: { min: number; max: number };
  /** Whether a lone person among bots may take a move back. */
  undoable: boolean;
  /** Whether an undo to `back` by this seat is free, given the furthest positions that it has `seen`. Otherwise it makes the game practice. */
  mends?(back: State, seat: Seat, seen: readonly State[]): boolean;
  schemas: {
    /** Every field has a default, so `{}` is the published game. */
    options: z.ZodType<T['options']>;
    action: z.ZodType<T['action']>;
    draft: z.ZodType<T['draft']>;
    question: z.ZodType<T['question']>;
  };

  /** Defaults that depend on how many people, rather than bots, are seated. */
  defaultsFor?(people: number): Partial<T['options']>;
  cardsNeeded(seatCount: number, options: T['options']): CardCounts;
  /** How many of those, of each kind, lie at the bottom in reserve. */
  spareCards?(options: T['options']): number;
  /** The text of every word card that a view shows, for a game whose bots use the notes on own cards. */
  cardTextsIn?(view: T['view']): string[];
  setup(setup: Setup<T['options']>, chance: Chance): Result<State>;

  /** Null where the seat can do nothing. Some seat is always due until there is an outcome. */
  prompt(state: State, seat: Seat): Prompt | null;
  /** Called only for a seat that has a prompt, with an action that passed the schema. */
  apply(state: State, seat: Seat, action: T['action'], chance: Chance, read?: ReadText): Result<State>;
  outcome(state: State): Outcome | null;

  view(state: State, viewer: Viewer): T['view'];
  /** An earlier position of a finished game as an adviser gets it, where that holds more of the public record. */
  studyView?(state: State, seat: Seat): T['view'];
  /** The game so far in sentences, oldest first, holding nothing that the viewer may not know. */
  log(state: State, viewer: Viewer, names: readonly string[], telling?: Telling<State>): string[];
  /** What a television draws out at this point, given the public view. */
  sceneOf?(view: T['view']): Scene | null;
  /** Names what a move made, such as a list or a story, so that it keeps its author. No action means a timeout. */
  workOf?(before: State, after: State, seat: Seat, action: T['action'] | null): string[];
  /** The prompts and topics of advice for which a bot is shown how the last few games ended. */
  recalls?: readonly string[];
  checkDraft(state: State, seat: Seat, draft: T['draft']): T['feedback'];
  /** Whether the viewer may ask this now, and at what cost. The adviser would be shown `about`. */
  advice(state: State, viewer: Viewer, question: T['question'], about?: T['view']): Result<AdvicePolicy>;

  /** For a game in which players say things. */
  words?: {
    /** The fields of actions, readings and drafts that hold typed text, at any depth. */
    typedFields: readonly string[];
    /** The lines in a view that a host may hide, oldest first. */
    linesIn(view: T['view']): string[];
  };
  timing?: {
    hurry(state: State): Hurry | null;
    /** The seat's time ran out, leaving this draft. */
    expire(state: State, seat: Seat, draft: T['draft'] | null, chance: Chance, read?: ReadText): State;
  };
  /** The options for the next game of a match, such as the other player starting. */
  nextOptions?(state: State): T['options'];
}
