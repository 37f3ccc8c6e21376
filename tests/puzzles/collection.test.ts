import { describe, expect, it } from 'vitest';
import { solvingTurns, themesOf } from '@main/bots/generals/proof/setting';
import { operations } from '@main/cli/engine/generals';
import { collection, puzzleBySeed, puzzlesOf, shippedPuzzle } from '@main/puzzles/collection';
import { idOf } from '@main/puzzles/notation';
import { GOALS } from '@shared/games/generals/puzzles';
import { range } from '@shared/lists';
import { mine } from '../../scripts/puzzles/miner';
import { codeOf } from '../support/host';

const ask = async (op, request) => {
  const reply = await operations[op](request);
  return (reply.ok ? reply.value : reply) as ReturnType<typeof JSON.parse>;
};

describe('the shipped puzzles', () => {
  it('are many, and all different', () => {
    expect(collection().length).toBeGreaterThanOrEqual(2000);
    expect(puzzlesOf({ goal: 'win-in-two' }).length).toBeGreaterThanOrEqual(800);
    expect(new Set(collection().map(({ id }) => id)).size).toBe(collection().length);
  });

  it('are what the miner finds', () => {
    const finds = [...mine(1, { 'win-now': 2, 'win-in-two': 0, survive: 0 })];
    expect(finds).toHaveLength(2);
    for (const [{ table, goal, rating }] of finds)
      expect(shippedPuzzle(idOf(table))).toMatchObject({ goal, rating });
  });

  it('have the themes that the tagger gives (if not, run scripts/puzzles/build.ts --retag)', () => {
    for (const puzzle of collection().slice(0, 60))
      expect(puzzle.themes, puzzle.id).toEqual(themesOf(puzzle, solvingTurns(puzzle, puzzle.goal)));
  });

  it('all come up once in a run of seeds', () => {
    const { length } = puzzlesOf({ goal: 'survive' });
    const picked = range(length).map((seed) => puzzleBySeed(seed - 5, { goal: 'survive' }).id);
    expect(new Set(picked).size).toBe(length);
  });
});

describe('generals.puzzle', () => {
  it.each(GOALS)(
    'gives a view that generals.turns takes, with solutions among its turns: %s',
    async (goal) => {
      for (const seed of [1, -3, 2.5, 2 ** 60]) {
        const puzzle = await ask('generals.puzzle', { goal, seed });
        expect(puzzle).toMatchObject({ goal, rating: expect.any(Number), themes: expect.any(Array) });
        const { turns } = await ask('generals.turns', { view: puzzle.view });
        const wins = turns.filter(({ result }) => result === 'win');
        expect(wins).toHaveLength(goal === 'win-now' ? puzzle.solutions.length : 0);
        expect(puzzle.solutions).not.toEqual([]);
        for (const solution of puzzle.solutions)
          expect(turns).toContainEqual({ ...solution, result: goal === 'win-now' ? 'win' : null });
      }
    },
  );

  it('refuses a goal that it does not know', async () => {
    expect(codeOf(await ask('generals.puzzle', { goal: 'win-in-three' }))).toBe('malformed');
  });
});
