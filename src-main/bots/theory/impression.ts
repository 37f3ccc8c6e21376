import { at, maxBy } from '@shared/lists';
import { isClean } from '../../vetting/filter';
import { LOVED, type Delight, type Merit, type Moment } from './merit';
import type { Flaw, Reading, ReadStep } from './reading';

export type Verdict = Flaw | Exclude<Delight, 'sideways' | 'logic'> | 'nonsense' | 'lost' | 'dull' | 'neat';

/** The one thing about a list that a listener would remark on. */
export interface Impression {
  verdict: Verdict;
  /** The step that it is about, if a bot may repeat it. */
  step: ReadStep | undefined;
  /** The entry of that step that carries the joke. */
  star: string | undefined;
}

const GLARING = 0.6;
const NONSENSE = 0.45;
const SHAKY = 0.62;
const NEAT_STEPS = 9;
const LONGEST_QUOTE = 32;
/** The last word lingers. */
const PUNCHLINE = 1.25;

const isQuotable = ({ from, to }: ReadStep): boolean =>
  [from, to].every(({ text }) => text.length <= LONGEST_QUOTE && isClean(text));

export const worstFlaw = ({ flaws }: Reading): Flaw | undefined =>
  (Object.keys(flaws) as Flaw[]).find((flaw) => flaws[flaw] < GLARING);

function starOf({ from, to }: ReadStep, kind: Delight, { own }: Reading): string {
  if (kind === 'inJoke') return (from.associations.length > 0 ? from : to).text;
  if (kind === 'turn' || (kind === 'mystery' && from.name)) return from.text;
  return maxBy([to, from], (entry) => (own.includes(entry) ? entry.tokens.length + 1 : 0)).text;
}

/** The best of a list's moments that a bot may quote. `whim` weighs each, so that listeners differ. */
export function favouriteOf(
  reading: Reading,
  { moments }: Merit,
  whim: (moment: Moment) => number = () => 1,
): (Moment & { step: ReadStep; star: string }) | undefined {
  const { steps } = reading;
  const best = moments
    .map((moment) => ({
      moment,
      rank: moment.joy * whim(moment) * (moment.index >= steps.length - 2 ? PUNCHLINE : 1),
    }))
    .sort((a, b) => b.rank - a.rank)
    .find(({ moment }) => moment.joy > 0 && isQuotable(at(steps, moment.index)))?.moment;
  if (!best) return undefined;
  const step = at(steps, best.index);
  return { ...best, step, star: starOf(step, best.kind, reading) };
}

export function impressionOf(reading: Reading, merit: Merit): Impression {
  const { steps, coherence } = reading;
  const about = (verdict: Verdict, step?: ReadStep): Impression => ({ verdict, step, star: step?.to.text });
  const flaw = worstFlaw(reading);
  if (flaw) return about(flaw);

  if (coherence < SHAKY) {
    const worst = steps
      .toSorted((a, b) => a.sense - b.sense)
      .find((step) => reading.own.includes(step.to) && isQuotable(step));
    return about(coherence < NONSENSE ? 'nonsense' : 'lost', worst);
  }
  const favourite = favouriteOf(reading, merit);
  const loved = merit.moments.filter(({ joy }) => joy >= LOVED).length;
  const secrets = steps.filter(
    ({ kind, from, to }) => kind === 'private' && [from.name, to.name].includes('homely'),
  );
  if (secrets.length > Math.max(2, loved)) return about('mystery', secrets.find(isQuotable));
  // One ordinary turn in a long plain list is luck. One pun is still a pun.
  if (favourite && favourite.joy >= LOVED && (loved > 2 || ['pun', 'inJoke'].includes(favourite.kind))) {
    const { kind, step, star } = favourite;
    if (kind !== 'sideways' && kind !== 'logic') return { verdict: kind, step, star };
  }
  const plain = steps.filter((step) => step.kind === 'obvious' && isQuotable(step));
  const plainest = plain.length > 0 ? maxBy(plain, ({ sense }) => sense) : undefined;
  return about(steps.length <= NEAT_STEPS || plain.length * 2 < steps.length ? 'neat' : 'dull', plainest);
}
