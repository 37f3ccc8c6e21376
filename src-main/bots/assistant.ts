import type { GameTypes } from '@shared/games/types';
import type { Consultant } from '../model/consultant';
import type { Decision, Errand } from './players';
import type { Thinker } from './thinker';

/** A seat's view, or a spectator's for the editor's desk, and the means to work on it. */
export interface Sitting<T extends GameTypes> extends Errand {
  view: T['view'];
  draft: T['draft'] | null;
  thinker: Thinker;
}

export interface ModelTurn<T extends GameTypes> extends Sitting<T> {
  /** The id of the bot that gives the seat its personality. */
  bot: string;
  model: Consultant;
}

export interface Advising<T extends GameTypes> extends Sitting<T> {
  /** A guest's models give only answers that are remembered or under way. */
  isGuest: boolean;
  /** With `isVetted` it answers a guest too: the caller knows that the questions hold none of a guest's words. */
  modelAtDesk(isVetted?: boolean): Promise<Consultant | null>;
}

/**
 * What a local model adds to one game's bots. It runs on the host's thread, so word data is left to `thinker`.
 * `ask` gives null once time is up, and the work must then end at once, with whatever it has.
 */
export interface Assistant<T extends GameTypes = GameTypes> {
  /** By kind of prompt. Null leaves the turn to the built-in bot. */
  moves: Record<string, Move<T>>;
  /** After every move, for each model seat: asks now what will be wanted later, since answers are remembered. */
  thinkAhead?(turn: ModelTurn<T>): Promise<unknown>;
  /** Set where the game has an editor's desk, and called likewise. */
  thinkAheadAtDesk?(sitting: Sitting<T> & { model: Consultant }): Promise<unknown>;
  /** May improve on the built-in answer. */
  advise?(question: T['question'], builtIn: T['answer'], advising: Advising<T>): Promise<T['answer']>;
}

// A method, so that a game's own assistant counts as one for any game.
type Move<T extends GameTypes> = { move(turn: ModelTurn<T>): Promise<Decision | null> }['move'];
