import type { Odds } from '@main/words/headlines/ear';

const SORTS = [
  'person',
  'job',
  'creature',
  'plant',
  'food',
  'object',
  'place',
  'group',
  'work',
  'idea',
  'affair',
];

/** By the sort of noun, in the order above. */
const BY_SORT: Record<string, { sense?: number[]; fun?: number[] }> = {
  any: { fun: [0.25, 0.1, 0.1, 0.1, 0.25, 0.15, -0.15, 0, -0.5, -0.5, 0] },
  doer: { sense: [0.2, 0.2, 0.2, -0.3, -0.4, -0.4, -0.2, 0.1, -1, -1, -1.2] },
  'acts subject': { sense: [0.1, 0.1, 0.1, 0, 0, 0, 0, 0, -0.4, -0.4, -1] },
  'beings suit': { sense: [0.1, 0.1, 0.1, -0.2, -0.3, -0.3, -0.4, 0, -0.9, -1, -1.2] },
  'things suit': { sense: [-0.2, -0.2, 0, 0.1, 0.2, 0.2, -0.1, -0.3, -0.6, -0.8, -1.2] },
  'anything suit': { sense: [0, 0, 0, 0, 0, 0, -0.1, -0.1, -0.5, -0.6, -1] },
  'owner is': { sense: [0.3, 0.2, 0, -0.8, -1, -1, 0, 0, -1, -1.3, 0] },
  'possession is': { sense: [-2, 0, 0.2, 0.2, 0.2, 0.2, -1, -0.7, -1, -0.8, 0] },
  'prefix is': { sense: [-0.3, -0.3, 0.1, 0.1, 0.2, 0.1, -0.3, -0.4, -0.5, -0.2, 0] },
  'title described': { sense: [0.2, -1, -0.2, -1, -1, -1, -1.5, -1.2, -2, -2, 0] },
  'trade described': { sense: [0.3, -1.5, -1.2, -2, -2, -2, -2, -1.5, -2, -2, 0] },
};

const SENSE: Record<string, number> = {
  line: 2.6,
  'main did': -0.8,
  'main fate': -0.2,
  'sequel does': -0.4,
  'sequel did': -1.5,
  'sequel acts': -0.4,
  'sequel fate': -1,
  'reply did': -1,
  'reply fate': -0.2,
  'two clauses': -0.7,
  'three beats': -0.7,
  topic: -0.7,
  order: -0.6,
  'quoted order': -1.4,
  claim: -0.7,
  sourced: -0.5,
  'label of 2': -0.8,
  'label of 3': -0.5,
  'caption of 3': 0.8,
  'caption of 4': -0.3,
  'caption of 5': -1.2,
  'caption of 6': -2,
  'label of 4': -1.8,
  'label of 5': -2.4,
  'label of 6': -3,
  trade: -0.5,
  event: -0.6,
  'event as object': -0.6,
  owned: -0.2,
  'owned event': -0.6,
  'named trade': -1,
  hyphened: -0.6,
  'owned quality': -0.4,
  'owned title': -1,
  'with title': -0.5,
  'quality and more': -0.9,
  'title and more': -1.2,
  'link on subject': -0.4,
  'link on second': -0.6,
  'link on object': -0.4,
  'link on verb': -1.2,
  'prefix of 2 words': -0.4,
  'prefix of 3 words': -1.2,
  'described twice': -0.5,
  'one theme': 0.2,
  'sequel fate of comeuppance': 1,
  vivid: 0.1,
  'jointed name': -0.4,
  disagreement: -2.5,
  'stray article': -3,
  'missing comma': -0.8,
  'missing colon': -0.8,
  'missing possessive': -1,
  'missing hyphen': -0.8,
};

const FUN: Record<string, number> = {
  line: -2.2,
  spark: 0.6,
  vivid: 0.35,
  'one theme': 0.5,
  'sequel fate of comeuppance': 0.6,
  alliteration: 0.15,
  'creature then creature': -0.5,
  'object then object': -0.4,
  'person then person': -0.15,
  'quality and more': -0.5,
  'sequel acts': 0.5,
  'sequel does': 0.5,
  'two clauses': -0.6,
  'label of 2': -0.8,
  'label of 3': -0.6,
  'main did': -0.2,
};

/** What the ear believes before it has seen a label, and falls back on where labels are few. Model-written. */
export function priors(): Map<string, Odds> {
  const weights = new Map<string, Odds>();
  const add = (clue: string, sense = 0, fun = 0) => weights.set(clue, { sense, fun });
  for (const clue of Object.keys({ ...SENSE, ...FUN })) add(clue, SENSE[clue], FUN[clue]);
  for (const [name, { sense, fun }] of Object.entries(BY_SORT))
    SORTS.forEach((sort, index) => add(`${name} ${sort}`, sense?.[index], fun?.[index]));
  return weights;
}
