// The names of all that the ear weighs. `ear.tsv` gives each a weight for sense and one for fun.
import type { Mark } from '@shared/games/scorpion/constants';
import { withoutArticle } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import type { Trait } from './card-notes';
import { barsArticle, type Frame, type Part, type Position, type Tie } from './frames';
import type { Piece } from './pieces';

export const frameClues = ({ positions, shapes }: Frame): string[] => [
  'line',
  ...shapes,
  `frame ${positions.map(({ part, mark }) => (mark ? `${mark}+${part}` : part)).join(' ')}`,
];

const LONG_NAME = 3;

export function cardClues(
  { key, sort, traits, vivid, described, theme }: Piece,
  { part, job }: Position,
): string[] {
  if (part !== 'answer') {
    const own = key ? [`word ${key}`, `${part}: ${key}`, `${job} ${part}: ${key}`] : [];
    return theme ? [...own, `${job} ${part} of ${theme}`] : own;
  }
  const name = withoutArticle(key);
  const words = Math.min(LONG_NAME, name.split(' ').length);
  return [
    `any ${sort}`,
    `${job} is ${sort}`,
    `${job} of ${words} words`,
    ...traits.map((trait) => `any ${trait}`),
    ...(/ (?:of|in|and|the) /.test(name) ? ['jointed name'] : []),
    ...(vivid ? ['vivid'] : []),
    ...(described ? ['described name'] : []),
    ...(key ? [`answer ${key}`] : []),
  ];
}

/** The trait of an answer that a word plays on, if any. */
export function sparkBetween(word: Piece, answer: Piece, tie: Tie, part: Part): Trait | undefined {
  const asDoer = tie === 'doer' || part === 'acts';
  return answer.traits.find(
    (trait) =>
      (asDoer && word.playsOnDoer.includes(trait)) || (tie !== 'doer' && word.playsOn.includes(trait)),
  );
}

export const disagree = (verb: Piece, subject: Piece, tie: Tie, part: Part): boolean =>
  (part === 'acts' || (tie === 'doer' && (part === 'does' || part === 'says'))) &&
  verb.plural !== subject.plural &&
  !(verb.plural && subject.sort === 'group');

const isBeing = ({ sort }: Piece): boolean => ['person', 'job', 'creature', 'group'].includes(sort);

function plotClues({ theme: before }: Piece, { theme: after }: Piece): string[] {
  if (!before || !after) return [];
  return [`${before} then ${after}`, ...(before === after ? ['one theme'] : [])];
}

export function tieClues(from: Piece, to: Piece, tie: Tie, part: Part): string[] {
  if (tie === 'company') return [`${from.sort} then ${to.sort}`];
  if (tie === 'plot') return plotClues(from, to);
  if (tie === 'possession') return [`${from.sort} has ${to.sort}`, `possession is ${to.sort}`];
  const spark = sparkBetween(from, to, tie, part);
  return [
    `${part} ${tie} ${to.sort}`,
    ...(from.theme ? [`${from.theme} ${tie} ${isBeing(to) ? 'being' : 'thing'}`] : []),
    tie === 'doer' ? `doer ${to.sort}` : `${from.suits} suit ${to.sort}`,
    ...(spark ? ['spark', `spark ${spark}`] : []),
    ...(tie === 'described' && to.described ? ['described twice'] : []),
    ...(from.key && from.key[0] === withoutArticle(to.key)[0] ? ['alliteration'] : []),
    ...(disagree(from, to, tie, part) ? ['disagreement'] : []),
  ];
}

/** For each gap: a mark, null for none, or undefined where the mark is still to be chosen. */
export type Written = readonly (Mark | null | undefined)[];

export const isPause = (mark: Mark | null | undefined): boolean => mark === 'colon' || mark === 'comma';

/** What the printed marks and articles cost a frame, or null where they rule it out. */
export function printClues(
  frame: Frame,
  written: Written,
  articles: readonly boolean[] = [],
): string[] | null {
  const { positions } = frame;
  const clues: string[] = articles.flatMap((has, index) =>
    has && barsArticle(frame, index) ? 'stray article' : [],
  );
  for (const [gap, mark] of written.slice(0, positions.length - 1).entries()) {
    const wanted = at(positions, gap + 1).mark ?? null;
    if (mark === undefined || mark === wanted) continue;
    if (mark === null) clues.push(`missing ${wanted}`);
    else if (!isPause(mark) || !isPause(wanted)) return null;
  }
  return clues;
}
