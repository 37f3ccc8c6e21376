import type { CharacterId } from '@shared/games/scorpion/bots';
import { withoutArticle } from '@shared/games/scorpion/headlines';
import { sum } from '@shared/lists';
import type { Kind } from '../../words/headlines/tags';
import type { Term } from '../../words/headlines/term';

/** What a bot adds to sense and fun. Ten units are worth as much as a line that reads. */
export interface Taste {
  kinds: Partial<Record<Kind, number>>;
  /** For a neighbour on the same initial. */
  alliteration: number;
  /** For an answer that suits the word beside it (`Devours Porridge`); below 0, for one that clashes. */
  aptness: number;
  /** For each ten letters. */
  length: number;
  /** Against a second answer of one kind in a line; below 0, like is set against like. */
  variety: number;
  /** How much chance sways a choice. */
  whim: number;
}

export const HOUSE_TASTE: Taste = {
  kinds: { creature: 0.3, object: 0.35, food: 0.35 },
  alliteration: 0.2,
  aptness: 0.4,
  length: -0.15,
  variety: 0.5,
  whim: 0.25,
};

export const TASTES: Record<CharacterId, Taste> = {
  wire: {
    kinds: { place: 2, group: 0.8 },
    alliteration: 0,
    aptness: 1,
    length: -0.3,
    variety: 0.4,
    whim: 0.1,
  },
  tabloid: {
    kinds: { creature: 1.6, food: 0.5 },
    alliteration: 1.4,
    aptness: -0.4,
    length: -0.5,
    variety: 0.4,
    whim: 0.35,
  },
  broadsheet: {
    kinds: { idea: 4, group: 2.5, work: 1.5 },
    alliteration: -0.3,
    aptness: 0.2,
    length: 0.4,
    variety: 0.3,
    whim: 0.25,
  },
  gossip: {
    kinds: { person: 1.6, food: 0.4, object: 0.2 },
    alliteration: 0.3,
    aptness: -0.3,
    length: 0,
    variety: 0.35,
    whim: 0.35,
  },
  parish: {
    kinds: { object: 1.7, food: 1.6, plant: 2, creature: 0.7 },
    alliteration: 0.1,
    aptness: 0.4,
    length: 0,
    variety: 0.3,
    whim: 0.3,
  },
  sport: {
    kinds: { group: 1.8, place: 1.2, creature: 0.6 },
    alliteration: 0.5,
    aptness: 0,
    length: -0.3,
    variety: -0.4,
    whim: 0.3,
  },
};

const initialOf = ({ key }: Term): string => withoutArticle(key).charAt(0);

function similarity({ vector: a }: Term, { vector: b }: Term): number {
  const product = sum(a.map((value, index) => value * (b[index] ?? 0)));
  return product === 0 ? 0 : product / (Math.hypot(...a) * Math.hypot(...b));
}

/** How much a bot enjoys one card among those that touch it, and the others in its headlines. */
export function relish(
  taste: Taste,
  term: Term,
  neighbours: readonly Term[],
  company: readonly Term[],
): number {
  const alliterates = neighbours.some((other) => initialOf(other) === initialOf(term));
  const aptness = sum(neighbours.map((other) => similarity(term, other)));
  const pairing = (alliterates ? taste.alliteration : 0) + taste.aptness * aptness;
  if (!term.whole) return pairing;
  const repeats = company.filter((other) => other.whole && other.kind === term.kind).length;
  return (
    pairing + (taste.kinds[term.kind] ?? 0) + (taste.length * term.text.length) / 10 - taste.variety * repeats
  );
}
