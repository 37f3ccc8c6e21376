import { conjugate } from './inflect';
import { remembering } from './remembering';
import { isHuman, type Kind, type Shares, type Tag } from './tags';
import type { Term } from './term';

/**
 * How well a card serves one grammatical purpose, from 0 to 1. The makers below remember what they made,
 * so thousands of rules share a few dozen uses, and a card is tried for each only once.
 */
export type Use = (term: Term) => number;

const SPEECH = new Set(
  `say claim warn insist admit vow reveal fear hint confirm blast boast report tell argue declare confess swear predict
  allege suggest find show hear rule agree believe think announce complain brag plead deny`.split(/\s+/),
);

const EXPONENTS: Shares = { verbs: 0.3, particle: 1 };

/** A word's rarer parts of speech count for more than their share: headlines, and players, like a pun. */
export const as = remembering(
  (tag: Tag): Use =>
    (term) =>
      (term.shares[tag] ?? 0) ** (EXPONENTS[tag] ?? 0.5),
);
const when =
  (use: Use, holds: (term: Term) => boolean): Use =>
  (term) =>
    holds(term) ? use(term) : 0;

export const withObject = remembering(
  (tag: Tag): Use =>
    (term) =>
      as(tag)(term) * Math.min(1, 0.06 + 1.4 * term.transitive),
);
export const alone = remembering(
  (tag: Tag): Use =>
    (term) =>
      as(tag)(term) * term.intransitive,
);
export const speaking = remembering((tag: Tag): Use => when(as(tag), (term) => SPEECH.has(term.lemma)));

/** `Stolen` can only be done to you; `Cursed` you can also have done. */
export const inPastTense = remembering((use: Use): Use =>
  when(
    use,
    ({ key, lemma, shares }) =>
      shares.past !== undefined && (lemma.includes(' ') || conjugate(lemma).past === key),
  ),
);

/** The kinds of word that a noun phrase can end on. */
export const HEADS = {
  thing: when(as('noun'), ({ kind }) => kind !== 'person' && kind !== 'group'),
  title: when(as('noun'), ({ kind }) => kind === 'person'),
  group: when(as('noun'), ({ kind }) => kind === 'group'),
  many: as('plural'),
  name: when(as('name'), ({ kind, plural }) => !plural && !isHuman(kind)),
  someone: when(as('name'), ({ kind, plural }) => !plural && isHuman(kind)),
  names: when(as('name'), ({ plural }) => plural),
} satisfies Record<string, Use>;
export type Head = keyof typeof HEADS;
export const HEAD_NAMES = Object.keys(HEADS) as Head[];
export const isProper = (head: Head): boolean => head === 'name' || head === 'someone' || head === 'names';

/** After a modifier an article jars: `Devoted A Pen`. */
export const modified = remembering(
  (use: Use): Use =>
    (term) =>
      use(term) * (term.article ? 0.07 : 1),
);
/** Anyone can have a soggy lasagne, but it takes a moment to picture their soggy Odysseus. */
const OWNABLE: Partial<Record<Kind, number>> = {
  food: 1,
  object: 1,
  creature: 1,
  plant: 1,
  idea: 0.6,
  work: 0.4,
  event: 0.4,
};
export const belonging = remembering(
  (use: Use): Use =>
    (term) =>
      use(term) * (term.whole ? (OWNABLE[term.kind] ?? 0.15) : 1),
);
/** Two halves of one name, as in `tony` `blair`; never two trivia answers. */
export const surname = remembering(
  (use: Use): Use =>
    (term) =>
      use(term) * (term.whole ? 0.04 : 1),
);

export const anything: Use = () => 1;
