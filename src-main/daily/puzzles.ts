import { z } from 'zod';
import { puzzleTurnsSchema, type PuzzleView } from '@shared/contract/daily';
import type { DayResult } from '@shared/daily';
import { dayNumber, type Day } from '@shared/days';
import { GOALS } from '@shared/games/generals/puzzles';
import { at } from '@shared/lists';
import { accept } from '@shared/result';
import type { Profiles } from '../profiles/profiles';
import { publicPuzzle, puzzleBySeed, shippedPuzzle } from '../puzzles/collection';
import type { Handlers } from '../service/service';
import { daysPart } from './days-part';

const count = z.int().min(0);
const recordSchema = z.object({
  puzzle: z.string().max(100),
  /** Of the try that is under way. */
  turns: puzzleTurnsSchema,
  wrong: count,
  hints: count,
  end: z.enum(['solved', 'revealed']).nullable(),
});
type PuzzleRecord = z.output<typeof recordSchema>;

/** The goals take turns. A win in two is one of the easier ones, so that it fits in a few minutes. */
function puzzleOf(day: Day) {
  const round = Math.floor(dayNumber(day) / GOALS.length);
  const goal = at(GOALS, dayNumber(day) - round * GOALS.length);
  return puzzleBySeed(round, { goal, easy: goal === 'win-in-two' });
}

const resultOf = ({ end, wrong, hints }: PuzzleRecord): DayResult | undefined =>
  end ? { score: wrong + 1, par: 1, help: hints, ...(end === 'revealed' && { gaveUp: true }) } : undefined;

/** Generals' challenge. The puzzles' own service checks each turn; this keeps count. */
export function dailyPuzzles(profiles: Profiles) {
  const days = daysPart(profiles, {
    name: 'daily-puzzles',
    schema: recordSchema,
    standingOf: (record) => ({ done: record.end !== null, result: resultOf(record) }),
  });

  /** A day that was begun keeps its puzzle for as long as releases ship it. */
  function open(day: Day) {
    const kept = days.get(profiles.currentId, day);
    const puzzle = (kept && shippedPuzzle(kept.puzzle)) ?? puzzleOf(day);
    const turns = kept?.puzzle === puzzle.id ? kept.turns : [];
    return { puzzle, record: { wrong: 0, hints: 0, end: null, ...kept, puzzle: puzzle.id, turns } };
  }

  const viewOf = ({ puzzle, record }: ReturnType<typeof open>): PuzzleView => ({
    puzzle: publicPuzzle(puzzle),
    turns: record.turns,
    result: resultOf(record) ?? null,
  });

  const handlers: Handlers = {
    'daily.puzzle': ({ day }) => accept(viewOf(open(day))),
    'daily.attempt': ({ day, turns, event }) => {
      const { puzzle, record } = open(day);
      if (record.end) return accept(viewOf({ puzzle, record }));
      const changed = {
        ...record,
        turns: turns ?? record.turns,
        wrong: record.wrong + Number(event === 'wrong'),
        hints: record.hints + Number(event === 'hint'),
        end: event === 'solved' || event === 'revealed' ? event : null,
      };
      const saved = days.set(profiles.currentId, day, changed);
      return saved.ok ? accept(viewOf({ puzzle, record: changed })) : saved;
    },
  };
  return { handlers, standings: days.standings };
}
