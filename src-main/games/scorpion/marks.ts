import type { Mark } from '@shared/games/scorpion/constants';
import type { Run } from '@shared/games/scorpion/contract';
import { gapsOf, runsOf } from '@shared/games/scorpion/headlines';
import type { Board } from './state';

type Marks = readonly (Mark | null)[];

/** By gap. A `fixed` one was settled by a person, who may have chosen to leave it bare. */
export type MarkChanges = Record<string, { mark: Mark | null; fixed: boolean }>;

export const marksFit = (run: Run, marks: Marks): boolean => marks.length === run.cards.length - 1;

/** Forgets the marks between cards that are no longer neighbours. */
export function withoutStrayMarks(board: Board): Board {
  const gaps = new Set(runsOf(board.grid).flatMap(gapsOf));
  return {
    ...board,
    marks: Object.fromEntries(Object.entries(board.marks).filter(([gap]) => gaps.has(gap))),
  };
}

export const withMarks = (board: Board, changes: MarkChanges): Board => ({
  ...board,
  marks: { ...board.marks, ...changes },
});

/** Whoever punctuates a headline has passed all of it, its bare gaps too. */
export const settledMarks = (run: Run, marks: Marks): MarkChanges =>
  Object.fromEntries(gapsOf(run).map((gap, index) => [gap, { mark: marks[index] ?? null, fixed: true }]));

/** The marks that come with a card. Suggested ones give way to a person's. */
export function placedMarks(board: Board, run: Run, marks: Marks, suggested = false): MarkChanges {
  const changes = gapsOf(run).flatMap((gap, index) => {
    const mark = marks[index] ?? null;
    const before = board.marks[gap];
    if (suggested) return before?.fixed ? [] : [[gap, { mark, fixed: false }] as const];
    return mark || before?.mark ? [[gap, { mark, fixed: true }] as const] : [];
  });
  return Object.fromEntries(changes);
}
