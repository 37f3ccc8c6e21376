import { at, maxBy, range } from '../../lists';
import type { Seat } from '../types';
import { DIRECTIONS, type Direction, type Mark } from './constants';
import type { Card, Headline, Place, PlacedCard, Run, StoryRequest, Styling } from './contract';
import { cardAt } from './grid';

const SIGNS: Record<Mark, string> = { colon: ':', comma: ',', hyphen: '-', possessive: '’s' };

export function step({ row, column }: Place, direction: Direction, distance = 1): Place {
  return direction === 'across' ? { row, column: column + distance } : { row: row + distance, column };
}

/** A card as it would lie on the grid. */
export function laid(
  { id, kind, faces, roles }: Card,
  { row, column }: Place,
  answer = 0,
  { by, order } = { by: 0, order: 0 },
): PlacedCard {
  return {
    id,
    kind,
    faces,
    ...(roles && { roles }),
    row,
    column,
    answer,
    text: at(faces, answer),
    by,
    order,
  };
}

/** The headline that covers a place in one direction, if there is one. */
export function runThrough(grid: readonly PlacedCard[], place: Place, direction: Direction): Run | null {
  if (!cardAt(grid, place)) return null;
  let start = place;
  while (cardAt(grid, step(start, direction, -1))) start = step(start, direction, -1);
  const cards: PlacedCard[] = [];
  for (let card = cardAt(grid, start); card; card = cardAt(grid, step(card, direction))) cards.push(card);
  if (cards.length < 2) return null;
  return { id: cards.map((card) => `${card.id}.${card.answer}`).join('-'), direction, cards };
}

/** The headlines that one more card would form or lengthen: none, one or two. */
export function runsFormedBy(grid: readonly PlacedCard[], card: PlacedCard): Run[] {
  const after = [...grid, card];
  return DIRECTIONS.flatMap((direction) => runThrough(after, card, direction) ?? []);
}

/** Every headline: those across from the top, then those down from the left. */
export function runsOf(grid: readonly PlacedCard[]): Run[] {
  return DIRECTIONS.flatMap((direction) =>
    grid
      .filter((card) => !cardAt(grid, step(card, direction, -1)))
      .sort((a, b) =>
        direction === 'across' ? a.row - b.row || a.column - b.column : a.column - b.column || a.row - b.row,
      )
      .flatMap((card) => runThrough(grid, card, direction) ?? []),
  );
}

export const gapsOf = ({ cards }: Run): string[] =>
  cards.slice(1).map((card, index) => `${at(cards, index).id}>${card.id}`);

/** The headline that a line of cards has become: the one in its direction that has most of them. */
export function heirOf<T extends Run>(
  runs: readonly T[],
  direction: Direction,
  cards: readonly string[],
): T | undefined {
  const shared = (run: Run): number => run.cards.filter(({ id }) => cards.includes(id)).length;
  const related = runs.filter((run) => run.direction === direction && shared(run) > 0);
  return related.length > 0 ? maxBy(related, shared) : undefined;
}

/** A headline's author may tell its story. So may the writer of an earlier one, unless someone else is doing so. */
export function mayTell(
  { id, author, story, earlier }: Headline,
  seat: Seat,
  request: Pick<StoryRequest, 'headline'> | null,
): boolean {
  if (seat === author) return true;
  return story ? story.by === seat : request?.headline !== id && earlier.some(({ by }) => by === seat);
}

/** Which headline leads the front page: one with a typed story if there is any, and then the one of most sense. */
export const leadOf = (headlines: readonly Pick<Headline, 'story'>[], senses: readonly number[]): number =>
  maxBy(range(headlines.length), (index) => (at(headlines, index).story?.text ? 2 : 0) + at(senses, index));

/** Capitalises each word, but leaves alone one that has capitals already ("eBay"). */
export const titleCase = (text: string): string =>
  text.replace(/\S+/g, (word) =>
    /\p{Lu}/u.test(word) ? word : word.replace(/^(\p{P}*)(\p{Ll})/u, (start) => start.toUpperCase()),
  );

/** What a mark prints after these words. */
export function signAfter(words: string, mark: Mark | null | undefined): string {
  if (!mark) return '';
  return mark === 'possessive' && /s$/i.test(words) ? '’' : SIGNS[mark];
}

export function formatHeadline(words: readonly string[], marks: readonly (Mark | null)[] = []): string {
  return words
    .map((text, index) => {
      if (index === words.length - 1) return titleCase(text);
      const mark = marks[index];
      return titleCase(text) + signAfter(text, mark) + (mark === 'hyphen' ? '' : ' ');
    })
    .join('');
}

const ARTICLE = /^(?:an?|the)\s+(?=[\p{L}\p{N}\p{Pi}"'])/iu;

/** "A ski lift" as a newspaper has it. A text with no leading article comes back as it is. */
export const withoutArticle = (text: string): string => text.replace(ARTICLE, '');

export const hasArticle = (text: string): boolean => ARTICLE.test(text);

/** The cards' texts as this line prints them. */
export const wordsOf = ({ cards, omitted }: Pick<Run, 'cards'> & Partial<Styling>): string[] =>
  cards.map(({ text }, index) => (omitted?.[index] ? withoutArticle(text) : text));

export const textOf = (line: Pick<Run, 'cards'> & Styling): string =>
  formatHeadline(wordsOf(line), line.marks);

/** How a headline not yet formed will be set, given those on the table. What a person settled beats a suggestion. */
export function stylingOf(
  headlines: readonly Headline[],
  run: Run,
  suggested: Partial<Styling> = {},
): Styling {
  const parts = headlines.filter(({ direction }) => direction === run.direction);
  const spots = run.cards.map(({ id, text }, index) => {
    const part = parts.find(({ cards }) => cards.some((card) => card.id === id));
    const there = part?.cards.findIndex((card) => card.id === id) ?? 0;
    // A card that is being moved takes no mark along.
    const sameGap = part?.cards[there + 1]?.id === run.cards[index + 1]?.id ? part : undefined;
    const mark = !suggested.marks || sameGap?.fixed[there] ? sameGap?.marks[there] : suggested.marks[index];
    const omitted =
      !suggested.omitted || part?.fixedArticles[there] ? part?.omitted[there] : suggested.omitted[index];
    return { mark: mark ?? null, omitted: hasArticle(text) && (omitted ?? false) };
  });
  return { marks: spots.slice(0, -1).map(({ mark }) => mark), omitted: spots.map(({ omitted }) => omitted) };
}
