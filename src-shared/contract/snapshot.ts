import type { FaceId } from '../faces';
import type { GameId, GameTypes, Outcome, Prompt, Seat, Viewer } from '../games/types';
import type { KeptWork, Writing } from '../model-work';

export const MAX_NAME_LENGTH = 24;
export const MAX_PROFILES = 24;
export const MAX_PROFILE_GAMES = 20_000;
export const MAX_PROFILE_FILE_LENGTH = 100_000_000;
export const MAX_GAME_FILE_LENGTH = 16_000_000;

/** A person sits at the host's screen; a guest plays from a phone. */
export type Occupant =
  /** `profile` says whose game it is, and is null for a visitor. A game that names none is the first profile's. */
  | { kind: 'person'; name: string; face?: FaceId; profile?: string | null }
  | { kind: 'guest'; name: string; face?: FaceId }
  /** `keeps` is the whole name of whoever this bot is keeping the seat for. */
  | { kind: 'bot'; name: string; bot: string; model?: string; keeps?: string };

/** Who made a seat's pieces of work, such as a list or a story, where that is not whoever sits there now. */
export type Authors = Record<string, Occupant>;

/** Where a model seat's result came from. */
export const SOURCES = ['model', 'repaired', 'builtin'] as const;
export type Source = (typeof SOURCES)[number];

/** A bot is `moving` until a model, where it has one, reports that it is at work. */
export type Activity = 'moving' | 'thinking' | 'loading';

export interface SeatStatus {
  occupant: Occupant;
  /** The seat's own bot, while the seat is lent to someone else. */
  formerBot: Occupant | null;
  authors: Authors;
  prompt: Prompt | null;
  activity: Activity | null;
  /** For a model seat, the source of its latest answer to each kind of prompt. */
  sources: Record<string, Source>;
  /** Time left when the snapshot was made; the last `countdownMs` of it are counted aloud. */
  clock: { remainingMs: number; countdownMs: number } | null;
}

export type Series =
  | { kind: 'bestOf'; games: number; winners: Seat[][] }
  | { kind: 'winnerStays'; queue: Occupant[]; holders: Seat[]; streak: number };

/** A rated game is `open`, and free to leave, until its person's first turn. Help after that has `resigned` it. */
export const STAKE_STATES = ['open', 'bound', 'resigned'] as const;
export type StakeState = (typeof STAKE_STATES)[number];
/** The cue of a scene that a television is on, and how long it lasts. */
export interface Showing {
  kind: string;
  index: number;
  ms: number;
}

/** One table as one viewer may see it. */
export interface TableSnapshot<T extends GameTypes = GameTypes> {
  id: string;
  game: GameId;
  viewer: Viewer;
  /** How many moves stand. Replays, advice and "play on" address a position by it. */
  step: number;
  seats: SeatStatus[];
  view: T['view'];
  /** The viewer's own prompt. An action names its id. */
  prompt: (Prompt & { id: number }) | null;
  draft: T['draft'] | null;
  feedback: T['feedback'] | null;
  /** How often the viewer has asked each topic of advice under this prompt. */
  asked: Record<string, number>;
  /** The latest lines of the log, and how many came before them. */
  log: { skipped: number; lines: string[] };
  outcome: Outcome | null;
  /** The match that this game is part of, not counting this game. */
  series: Series | null;
  practice: boolean;
  tutorial: boolean;
  paused: boolean;
  /** Goes up when the host hides a line or a name. Whatever a screen kept from before is then out of date. */
  edition?: number;
  canUndo: boolean;
  /** Set where an undo would go further back than a misclick, in a game that forgives those. */
  undoMakesPractice?: true;
  /** Set in a game that was dealt as rated, unless it became practice while that was free. */
  rated?: StakeState;
  /** A television is watching, and makes the table's sounds. */
  televised?: true;
  /** It is drawing out the latest move. Nobody is asked anything, and other screens must not give it away. */
  showing?: Showing;
  /** The texts that models have written for this game, and how far one has got with more. */
  written?: KeptWork;
  writing?: Writing;
}

/** One position of a finished game, with the move that was made from it. */
export interface ReplayStep<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** The log lines that arriving here added. */
  lines: string[];
  /** Null at the last position. `action` is null where time ran out. */
  move: { seat: Seat; action: T['action'] | null; author: Occupant } | null;
  /** Who sat where, if that changed before the game's end. */
  occupants?: Occupant[];
}

export interface TableSummary {
  id: string;
  game: GameId;
  occupants: Occupant[];
  tutorial: boolean;
  updatedAt: number;
  /** Set once a rating rides on it. */
  rated?: Exclude<StakeState, 'open'>;
  /** Set where this game is over but its match is not, with the two fields that give the score. */
  betweenGames?: true;
  series?: Series;
  outcome?: Outcome;
}
