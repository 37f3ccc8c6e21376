import { isAnimate, type Tag } from './tags';
import type { Term } from './term';

/** How well a card serves one grammatical purpose, from 0 to 1. */
export type Use = (term: Term) => number;

const SPEECH = new Set(
  `say claim warn insist admit vow reveal fear hint confirm blast boast report tell argue declare confess swear predict
  allege suggest find show hear rule agree believe think announce complain brag plead deny`.split(/\s+/),
);

/** A word's rarer parts of speech count for more than their share: headlines, and players, like a pun. */
export const as =
  (tag: Tag): Use =>
  (term) =>
    (term.shares[tag] ?? 0) ** 0.7;
const when =
  (use: Use, holds: (term: Term) => boolean): Use =>
  (term) =>
    holds(term) ? use(term) : 0;

export const withObject =
  (tag: Tag): Use =>
  (term) =>
    as(tag)(term) * Math.min(1, 0.06 + 1.4 * term.transitive);
export const alone =
  (tag: Tag): Use =>
  (term) =>
    as(tag)(term) * term.intransitive;
export const speaking = (tag: Tag): Use => when(as(tag), (term) => SPEECH.has(term.lemma));

/** The kinds of word that a noun phrase can end on. */
export const HEADS = {
  thing: when(as('noun'), ({ kind }) => kind !== 'person' && kind !== 'group'),
  title: when(as('noun'), ({ kind }) => kind === 'person'),
  group: when(as('noun'), ({ kind }) => kind === 'group'),
  many: as('plural'),
  name: when(as('name'), ({ kind, plural }) => !plural && !isAnimate(kind)),
  someone: when(as('name'), ({ kind, plural }) => !plural && isAnimate(kind)),
  names: when(as('name'), ({ plural }) => plural),
} satisfies Record<string, Use>;
export type Head = keyof typeof HEADS;
export const HEAD_NAMES = Object.keys(HEADS) as Head[];
export const isProper = (head: Head): boolean => head === 'name' || head === 'someone' || head === 'names';

/** After a modifier an article jars: `Devoted A Pen`. */
export const modified =
  (use: Use): Use =>
  (term) =>
    use(term) * (term.article ? 0.07 : 1);
/** Two halves of one name, as in `tony` `blair`; never two trivia answers. */
export const surname =
  (use: Use): Use =>
  (term) =>
    use(term) * (term.whole ? 0.04 : 1);
