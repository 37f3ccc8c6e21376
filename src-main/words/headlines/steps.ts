import type { Mark } from '@shared/games/scorpion/constants';
import type { Head, Use } from './uses';

/**
 * A noun phrase's job. `opener` follows an opening preposition, `later` is a subject after a colon,
 * `about` hangs on a subject, `detail` follows the verb, and `source` is who says so.
 */
export const ZONES = ['opener', 'subject', 'later', 'about', 'object', 'detail', 'source'] as const;
export type Zone = (typeof ZONES)[number];

/** `owned` follows `Elvis’s Soggy`, and `full` the name that ends such a phrase or the title in `Elvis Tourist`. */
type Position = Head | 'open' | 'modified' | 'owned' | 'full';

export type State = `${Zone}.${Position}` | 'start' | 'infinitive' | 'be' | 'done' | 'said';
export type Slot = Zone | 'verb' | 'command' | 'passive' | 'says' | 'preposition' | 'joint' | 'stray';
export type Fault =
  | 'stray'
  | 'pile-up'
  | 'crowded'
  | 'owned'
  | 'agreement'
  | 'article'
  | 'no-subject'
  | 'no-object'
  | 'unwanted-object'
  | 'run-on';

/** One step of a weighted automaton, which reads one card. */
export interface Rule {
  from: State;
  to: State;
  use: Use;
  weight: number;
  slot: Slot;
  /** The punctuation that this step wants before its card. */
  mark?: Mark;
  /** Its card begins another clause. */
  opens?: boolean;
  /** What to tell the player if this step is the headline's weakest. */
  fault?: Fault;
}
export type Step = Omit<Rule, 'from'>;

export const step = (use: Use, to: State, weight: number, slot: Slot, extras: Partial<Step> = {}): Step => ({
  use,
  to,
  weight,
  slot,
  ...extras,
});
export const scaled = (steps: Step[], factor: number, extras: Partial<Step> = {}): Step[] =>
  steps.map((each) => ({ ...each, ...extras, weight: each.weight * factor }));
