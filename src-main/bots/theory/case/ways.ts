import { lexicon, type Link, type Word } from '../../../words/lexicon';

const STRONG = 0.45;
const FAMILIAR = 0.7;
const BLAND = 0.45;

/** How a word was reached. */
export interface Way {
  word: Word;
  /** Undefined at the start. */
  before?: Way;
  steps: number;
  /** From 0 to 1, how readily people would make all of its steps. */
  ease: number;
}

/** From its start to its end. */
export const wordsAlong = ({ word, before }: Way): Word[] => [...(before ? wordsAlong(before) : []), word];

export type LinksOf = (word: Word) => Link[];

function linksThat(pass: (link: Link) => boolean): LinksOf {
  const known: Link[][] = [];
  return (word) => (known[word] ??= lexicon().links(word).filter(pass));
}

/** The links that most people would make, by meaning alone. */
export const plainLinks = linksThat(
  ({ strength, kind }) => strength >= STRONG && (kind === 'meaning' || kind === 'synonym'),
);

export const looseLinks: LinksOf = (word) =>
  lexicon()
    .links(word)
    .filter(({ bySound }) => !bySound);

const isEveryday = (word: Word): boolean =>
  lexicon().trait(word, 'familiar') >= FAMILIAR && lexicon().trait(word, 'bland') < BLAND;

interface Reach {
  /** The most steps. */
  depth: number;
  /** A way may end at one of these, but not go on from it. */
  stops?: readonly Word[];
  linksOf?: LinksOf;
}

/** The shortest way through everyday words to all that is in reach, and of those as short the easiest. */
export function waysFrom(starts: readonly Word[], { depth, stops = [], linksOf = plainLinks }: Reach) {
  let edge = starts.map((word): Way => ({ word, steps: 0, ease: 1 }));
  const ways = new Map(edge.map((way) => [way.word, way]));
  for (let steps = 1; steps <= depth; steps++) {
    const reached: Word[] = [];
    for (const before of edge) {
      for (const { to, strength } of linksOf(before.word)) {
        const [rival, ease] = [ways.get(to), before.ease * strength];
        if (!rival) reached.push(to);
        if (!rival || (rival.steps === steps && rival.ease < ease))
          ways.set(to, { word: to, before, steps, ease });
      }
    }
    edge = reached.filter((word) => isEveryday(word) && !stops.includes(word)).map((word) => ways.get(word)!);
  }
  return ways;
}
