import type { Mark } from '@shared/games/scorpion/constants';
import type { Headline, Run, Styling } from '@shared/games/scorpion/contract';
import { gapsOf, hasArticle, runsOf } from '@shared/games/scorpion/headlines';
import type { Board } from './state';

/** Leaving an article out is one more proof mark, made on a card instead of a gap. */
type ProofMark = Mark | 'omitted';

/** By gap or article. A `fixed` one was settled by a person, who may have chosen to leave it bare. */
export type MarkChanges = Record<string, { mark: ProofMark | null; fixed: boolean }>;

const articlesOf = ({ cards, direction }: Run): string[] => cards.map(({ id }) => `${id} ${direction}`);

export const stylingFits = ({ cards }: Run, { marks, omitted }: Partial<Styling>): boolean =>
  (!marks || marks.length === cards.length - 1) && (!omitted || omitted.length === cards.length);

export function stylingIn(board: Board, run: Run): Pick<Headline, keyof Styling | 'fixed' | 'fixedArticles'> {
  const gaps = gapsOf(run).map((gap) => board.marks[gap]);
  const articles = articlesOf(run).map((article) => board.marks[article]);
  return {
    marks: gaps.map((gap) => (gap?.mark && gap.mark !== 'omitted' ? gap.mark : null)),
    fixed: gaps.map((gap) => gap?.fixed ?? false),
    omitted: run.cards.map(({ text }, index) => articles[index]?.mark === 'omitted' && hasArticle(text)),
    fixedArticles: articles.map((article) => article?.fixed ?? false),
  };
}

/** Forgets the marks between cards that are no longer neighbours, and on cards that have left their line. */
export function withoutStrayMarks(board: Board): Board {
  const spots = new Set(runsOf(board.grid).flatMap((run) => [...gapsOf(run), ...articlesOf(run)]));
  return {
    ...board,
    marks: Object.fromEntries(Object.entries(board.marks).filter(([spot]) => spots.has(spot))),
  };
}

export const withMarks = (board: Board, changes: MarkChanges): Board => ({
  ...board,
  marks: { ...board.marks, ...changes },
});

function proofMarks(run: Run, { marks, omitted }: Partial<Styling>): [string, ProofMark | null][] {
  return [
    ...(marks ? gapsOf(run) : []).map((gap, index): [string, Mark | null] => [gap, marks?.[index] ?? null]),
    ...(omitted ? articlesOf(run) : []).map((article, index): [string, ProofMark | null] => [
      article,
      omitted?.[index] ? 'omitted' : null,
    ]),
  ];
}

/** Whoever punctuates a headline has passed all of it, its bare gaps and its articles too. */
export const settledMarks = (run: Run, styling: Styling): MarkChanges =>
  Object.fromEntries(proofMarks(run, styling).map(([spot, mark]) => [spot, { mark, fixed: true }]));

/** The marks that come with a card. Suggested ones give way to a person's. */
export function placedMarks(
  board: Board,
  run: Run,
  styling: Partial<Styling>,
  suggested = false,
): MarkChanges {
  const changes = proofMarks(run, styling).flatMap(([spot, mark]): [string, MarkChanges[string]][] => {
    const before = board.marks[spot];
    if (suggested) return before?.fixed ? [] : [[spot, { mark, fixed: false }]];
    return mark || before?.mark ? [[spot, { mark, fixed: true }]] : [];
  });
  return Object.fromEntries(changes);
}
