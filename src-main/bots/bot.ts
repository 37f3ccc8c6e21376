import type { GameTypes } from '@shared/games/types';
import type { KeptWork } from '@shared/model-work';
import type { Random } from '@shared/random';

/** With neither bound, a bot thinks at its own pace. */
export interface Budget {
  ms?: number;
  /** Bounds a search by work instead of time, which makes a seeded run repeatable. */
  nodes?: number;
}

/** All that a bot is told. */
export interface Situation<T extends GameTypes> {
  view: T['view'];
  /** What a person left half done, where the bot takes over their seat. */
  draft: T['draft'] | null;
  random: Random;
  budget: Budget;
  /** For advice: how often the seat has already asked about this topic at this prompt. */
  earlier?: number;
  /** How the last few finished games looked to a spectator, so that a bot need not repeat their jokes. */
  recent?: T['view'][];
  /** By seat, the id of the bot that sits there, or null for a person. */
  company?: (string | null)[];
  /** For advice: what models have written and judged for this game. */
  kept?: KeptWork;
}

/** One game's built-in players and advisers. They run in a worker thread and keep nothing between calls. */
export interface GameBots<T extends GameTypes = GameTypes> {
  /** A legal action for whatever the view's seat is due to do. */
  decide(botId: string, situation: Situation<T>): T['action'];
  advise(question: T['question'], situation: Situation<T>): T['answer'];
}
