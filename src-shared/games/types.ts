export const GAME_IDS = ['generals', 'scorpion', 'theory'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** A place at the table, from 0, in playing order. */
export type Seat = number;
/** Whose eyes a view is for; `null` is the public: spectators and the shared screen. */
export type Viewer = Seat | null;

/** Everything about one game that crosses between the host and a player. All of it is plain JSON. */
export interface GameTypes {
  options: unknown;
  action: unknown;
  view: unknown;
  /** A half-made move, private to its seat. */
  draft: unknown;
  /** What the rules say about a draft. */
  feedback: unknown;
  /** A request for advice, such as a hint. */
  question: { topic: string };
  answer: unknown;
}

/** What a seat is being asked. It is public, so the choices themselves travel in the seat's view. */
export interface Prompt {
  kind: string;
  /** False where the seat may act but nobody waits for it. Bots answer only due prompts. */
  due: boolean;
  /** Answering needs or makes a secret, so a shared screen draws the curtain first. */
  secret?: boolean;
  /** One answer serves the whole table, and bots leave it to the people if there are any. */
  communal?: boolean;
  /** How long a bot lingers so that people can follow, in beats of the table's pace. Default 1. */
  beats?: number;
}

export interface Outcome {
  /** Everyone who shares the win; empty for a draw, or when nobody wins. */
  winners: Seat[];
  turns: number;
}

export interface BotProfile {
  id: string;
  name: string;
  /** What a second one at the same table is called. */
  twin?: string;
  /** One line for the set-up screen. */
  blurb: string;
  /** Baselines and aliases are for the command line, and are not offered at the table. */
  listed: boolean;
  /** Its strength, in a game that has a ladder. */
  rating?: number;
  /** The bot that an alias plays as. */
  sameAs?: string;
}
