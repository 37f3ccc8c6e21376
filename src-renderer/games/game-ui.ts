import type { Component } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { BotProfile, GameId, GameTypes } from '@shared/games/types';
import type { Job } from '@shared/model-jobs';

/** The default export of `<game>/index.ts`. The home screen loads it, so all but `Cover` are async components. */
export interface GameUi<T extends GameTypes = GameTypes> {
  id: GameId;
  title: string;
  tagline: string;
  /** Such as "A card duel · 10 minutes". */
  facts: string;
  credit: string;
  seats: { min: number; max: number };
  /** How many seats bots fill at a party that has fewer, where that is not all of them. */
  usualSeats?: number;
  bots: readonly BotProfile[];
  /** The bots that join one person for quick play. */
  quickPlay: string[];
  /** A fixed deal, with one person in the first seat. */
  tutorial: { seed: number; bots: string[]; options: object };
  /** The option that holds the seat chosen to start, or null for chance. */
  starterOption?: string;
  /** Whether best-of and winner-stays-on matches are offered. */
  matches: boolean;
  /** What a local model in a seat may be given to do. With none, it cannot take a seat. */
  modelJobs: readonly Job[];
  /** How long the table draws out the end before it shows who won. The log and the seats wait with it. */
  suspenseMs?: number;
  /** The parts of a seat's snapshot that hold its secrets, without them. A game with no secrets needs none. */
  veil?(snapshot: TableSnapshot<T>): Partial<TableSnapshot<T>>;
  /** What a person has typed in a draft or an action, to give back to them if it reaches the host too late. */
  typedIn?(work: T['draft'] | T['action']): string | undefined;

  /** Box art for the home screen: an SVG that fills a 16:10 box. */
  Cover: Component;
  /** Fills the table's area, and works through `useTable`. */
  Table: Component;
  /** Edits `v-model` (only the options that were changed), given the prop `occupants`. */
  Options: Component;
  Rules: Component;
}
