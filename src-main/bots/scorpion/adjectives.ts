import type { Term } from '../../words/headlines/term';

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

/** Said of whatever can have feelings. */
const MOODS = words(
  'baffled bankrupt bashful devoted disgraced furious heroic jilted knighted lonely pampered sleepy smug stranded dancing singing juggling',
);
/** Said of a sort of thing, and so awkward before a name: `Former Napoleon`. */
const SORTS = words('former emergency miracle mystery illegal local luxury haunting stolen secret recycled');

const SUITED = 0.4;
const AWKWARD = -0.8;

/** What the grammar cannot see: whether an adjective suits the answer that follows it. */
export function suitability({ key }: Term, { whole, kind }: Term): number {
  if (!whole) return 0;
  if (SORTS.has(key)) return kind === 'person' || kind === 'place' ? AWKWARD : 0;
  if (!MOODS.has(key)) return 0;
  return kind === 'person' || kind === 'creature' ? SUITED : kind === 'idea' ? AWKWARD : 0;
}
