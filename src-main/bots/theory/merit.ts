import type { Entry } from '@shared/games/theory/contract';
import { maxBy, sum } from '@shared/lists';
import { themeOf } from '../../words/style';
import type { Personality } from './personalities';
import { mean, ramp, readEntries, type Reading, type ReadStep } from './reading';

export type Delight = 'pun' | 'turn' | 'saying' | 'theme' | 'sideways' | 'mystery' | 'inJoke' | 'logic';

/** What one voter liked most about one step. */
export interface Moment {
  kind: Delight;
  /** Which step. */
  index: number;
  joy: number;
}

export interface Merit {
  /** About 0 for rubbish, 1 for a list that only holds together, and up to 2 or so with wit. */
  score: number;
  /** One for each step. */
  moments: Moment[];
}

/** From here a voter loves a step. */
export const LOVED = 0.55;
/** What each voter gives for getting there quickly by steps that anyone can follow. */
const NEATNESS = 0.17;
const WIT = 1.1;
/** Beyond this much joy a step, more adds little, so that several good lists are all in the running. */
const AMPLE_WIT = 0.55;
/** A list that is mostly recited from the bots' own routines keeps this share of its wit. */
const RECITED = 0.27;

function momentOf(
  step: ReadStep,
  index: number,
  { own, steps }: Reading,
  { taste, style }: Personality,
): Moment {
  const { kind, from, to, followed, trusted, turn } = step;
  const themed = [from, to].map((entry) =>
    (followed || trusted) && entry.word !== undefined && own.includes(entry) ? themeOf(style, entry.word) : 0,
  );
  // One private name, which is two steps, is intriguing. More add little.
  const intrigues =
    kind === 'private' && steps.slice(0, index).filter((earlier) => earlier.kind === 'private').length < 2;
  const joys: [Delight, number][] = [
    ['logic', followed ? 0.1 * taste.logic : 0],
    ['pun', kind === 'pun' ? 0.42 + 0.7 * taste.wordplay : 0],
    ['turn', turn * (0.6 + 0.4 * taste.surprise)],
    ['saying', kind === 'saying' ? 0.35 + 0.1 * (taste.wordplay + taste.surprise) : 0],
    ['sideways', kind === 'sideways' ? 0.3 + 0.1 * taste.surprise : 0],
    ['theme', taste.theme * Math.max(...themed)],
    ['inJoke', step.inJoke ? 0.6 + 0.2 * taste.surprise : 0],
    ['mystery', trusted ? (intrigues ? 0.45 : 0.1) + 0.1 * taste.surprise : 0],
  ];
  const [delight, joy] = maxBy(joys, ([, amount]) => amount);
  return { kind: delight, index, joy };
}

export function judge(reading: Reading, personality: Personality): Merit {
  const { steps, coherence, flaws } = reading;
  const { taste } = personality;
  const moments = steps.map((step, index) => momentOf(step, index, reading, personality));
  // By the step, so that length alone buys nothing. A very short list has not had time to prove itself.
  const wit = sum(moments.map(({ joy }) => joy)) / Math.max(10, steps.length);
  const recited = ramp(mean(steps.map(({ chestnut }) => (chestnut ? 1 : 0))), 0.3, 0.65);
  const charm =
    WIT * Math.tanh((wit * (1 - (1 - RECITED) * recited)) / AMPLE_WIT) +
    NEATNESS * ramp(coherence, 0.6, 0.8) * (1 - ramp(steps.length, 8, 13)) +
    0.15 * taste.journey * ramp(steps.length, 6, 20);
  const sincerity = Object.values(flaws).reduce((product, factor) => product * factor);
  // The slight slope below the ramp still tells a weak list from a hopeless one.
  const soundness = 0.85 * ramp(coherence, 0.38, 0.62) + 0.15 * coherence;
  return { score: sincerity * soundness * (1 + charm), moments };
}

export const meritOf = (entries: readonly Entry[], personality: Personality): Merit =>
  judge(readEntries(entries), personality);
