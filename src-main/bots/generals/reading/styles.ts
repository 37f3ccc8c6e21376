// The ways in which the general imagines that someone might play. It does not know who sits opposite.
import { range } from '@shared/lists';

/** What a general, a point of soldiers and an unused Paratrooper are worth to someone, in suits led. */
export interface Taste {
  general: number;
  soldier: number;
  paratrooper: number;
}

/** Looks no further than their own turn; checks that it does not lose at once; or expects the best reply. */
export const FORESIGHTS = ['none', 'wary', 'reply'] as const;
export type Foresight = (typeof FORESIGHTS)[number];

/** Counts what is on the table. `haze` is how far they misjudge a turn, in suits led. */
export interface Counter {
  kind: 'counter';
  taste: Taste;
  foresight: Foresight;
  haze: number;
}

/** Judges as the network does. `haze` is in log-odds. */
export interface Expert {
  kind: 'expert';
  haze: number;
}

export type Style = Counter | Expert;

const TASTE_COUNT = 24;
const COUNTER_HAZES = [0.03, 0.12, 0.45];
const EXPERT_HAZES = [0.08, 0.25, 0.6];
/** Before a player's first turn. More sets better traps for a stranger, but costs against strong play. */
const COUNTER_SHARE = 0.4;

/** The nth of a series that covers a range evenly on a log scale. Each irrational step gives another series. */
const spread = (nth: number, step: number, low: number, high: number): number =>
  low * (high / low) ** (((nth + 1) * step) % 1);

export const TASTES: Taste[] = range(TASTE_COUNT).map((nth) => ({
  general: spread(nth, Math.sqrt(2), 0.1, 1.2),
  soldier: spread(nth, Math.sqrt(3), 0.005, 0.1),
  paratrooper: spread(nth, Math.sqrt(7), 0.1, 1.5),
}));

const EXPERTS = EXPERT_HAZES.map((haze): Style => ({ kind: 'expert', haze }));
const COUNTERS = FORESIGHTS.flatMap((foresight) =>
  TASTES.flatMap((taste) =>
    COUNTER_HAZES.map((haze): Style => ({ kind: 'counter', taste, foresight, haze })),
  ),
);

export const STYLES: readonly Style[] = [...EXPERTS, ...COUNTERS];

export const priorOf = ({ kind }: Style): number =>
  kind === 'expert' ? (1 - COUNTER_SHARE) / EXPERTS.length : COUNTER_SHARE / COUNTERS.length;
