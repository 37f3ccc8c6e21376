import { sum } from '@shared/lists';

/** `verb` is the base form and `verbs` the third person; `past` is also the participle. */
export const OPEN_TAGS = [
  'noun',
  'plural',
  'name',
  'verb',
  'verbs',
  'past',
  'gerund',
  'adjective',
  'adverb',
] as const;
export type OpenTag = (typeof OPEN_TAGS)[number];

const CLOSED_TAGS = [
  'number',
  'determiner',
  'preposition',
  'of',
  'to',
  'and',
  'link',
  'be',
  'modal',
  'not',
  'pronoun',
  'particle',
] as const;

export const TAGS = [...OPEN_TAGS, ...CLOSED_TAGS] as const;
export type Tag = (typeof TAGS)[number];

/** How likely each part of speech is for one word. */
export type Shares = Partial<Record<Tag, number>>;

/** What a noun names. */
export const KINDS = [
  'person',
  'group',
  'place',
  'creature',
  'plant',
  'food',
  'object',
  'event',
  'work',
  'idea',
] as const;
export type Kind = (typeof KINDS)[number];

export const isHuman = (kind: Kind): boolean => kind === 'person' || kind === 'group';

export const entriesOf = (shares: Shares): [Tag, number][] => Object.entries(shares) as [Tag, number][];

/** A weighted mixture that adds up to 1. Parts with nothing in them are left out. */
export function blend(...parts: [shares: Shares, weight: number][]): Shares {
  const filled = parts
    .map(([shares, weight]) => ({ shares, weight, total: sum(Object.values(shares)) }))
    .filter(({ total, weight }) => total > 0 && weight > 0);
  const allWeight = filled.reduce((total, { weight }) => total + weight, 0);
  const mixed: Shares = {};
  for (const { shares, weight, total } of filled) {
    for (const [tag, share] of entriesOf(shares)) {
      if (share > 0) mixed[tag] = (mixed[tag] ?? 0) + (share / total) * (weight / allWeight);
    }
  }
  return mixed;
}
