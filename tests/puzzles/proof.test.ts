import { describe, expect, it } from 'vitest';
import { clueFor, judge, solve } from '@main/bots/generals/proof/judge';
import { solvingTurns } from '@main/bots/generals/proof/setting';
import { collection, puzzlesOf } from '@main/puzzles/collection';
import { without } from '@shared/games/generals/cards';
import { checkTurn } from '@shared/games/generals/check-turn';
import { cardsOutOfSight } from '@shared/games/generals/line';
import { GOALS } from '@shared/games/generals/puzzles';
import { legalTurns } from '@shared/games/generals/turns';
import { createRandom } from '@shared/random';
import { keysOf, provenAgain } from '../../scripts/puzzles/second-proof';
import { codeOf } from '../support/host';
import { endOf, rightTurn, secondHalf, wrongTurns } from './support';

const sample = (goal, count) => createRandom(7).shuffled(puzzlesOf({ goal })).slice(0, count);

function value(result) {
  expect(result.error).toBeUndefined();
  return result.value;
}

/** Each turn is legal, and each card that turns up was out of sight. */
function expectPlayable(puzzle, line) {
  line.forEach((step, index) => {
    const { position, paratrooper } = endOf(puzzle, line.slice(0, index));
    expect(codeOf(checkTurn(position, step.paratrooper, step.turn))).toBe('accepted');
    const shown = [...step.drawn, ...(index === 1 && step.paratrooper ? [step.paratrooper] : [])];
    expect(without(shown, cardsOutOfSight(position, paratrooper))).toEqual([]);
  });
}

describe('the prover and a second proof on the real rules', () => {
  it.each(GOALS)('agree on a sample of %s, under every goal', (goal) => {
    for (const puzzle of sample(goal, 6)) {
      expect(solvingTurns(puzzle, goal)).not.toEqual([]);
      for (const asked of GOALS)
        expect(keysOf(solvingTurns(puzzle, asked)), puzzle.id).toEqual(keysOf(provenAgain(puzzle, asked)));
    }
  });

  it('agree where a reshuffle has left few cards to be the Paratrooper', () => {
    const random = createRandom(3);
    const holding = sample('win-in-two', 40).filter(({ position }) => position.paratroopers[1]);
    for (const [index, puzzle] of holding.slice(0, 6).entries()) {
      const cleared = random
        .shuffled(cardsOutOfSight(puzzle.position, puzzle.paratrooper))
        .slice(1 + (index % 3));
      const narrowed = { ...puzzle, seen: [...puzzle.seen, ...cleared] };
      expect(keysOf(solvingTurns(narrowed, 'win-in-two'))).toEqual(
        keysOf(provenAgain(narrowed, 'win-in-two')),
      );
    }
  });

  it('rules out a turn that only an unseen Paratrooper beats', () => {
    const unarmed = (puzzle) => ({
      ...puzzle,
      position: { ...puzzle.position, paratroopers: puzzle.position.paratroopers.with(1, false) },
    });
    const puzzle = collection().find(
      (it) =>
        it.goal === 'win-in-two' &&
        solvingTurns(unarmed(it), it.goal).length > solvingTurns(it, it.goal).length,
    );
    const gamble = solvingTurns(unarmed(puzzle), 'win-in-two').find(
      (turn) => !keysOf(provenAgain(puzzle, 'win-in-two')).includes(keysOf([turn])[0]),
    );
    const { result, line } = value(judge({ puzzle, turns: [gamble] }));
    expect(result).toBe('wrong');
    expect(line[1].supposed).toEqual([line[1].paratrooper]);
  });
});

describe('a wrong turn', () => {
  it.each(GOALS)('at %s is refuted by a line that the rules bear out', (goal) => {
    for (const puzzle of sample(goal, 4))
      for (const turn of wrongTurns(puzzle)) {
        const { result, line } = value(judge({ puzzle, turns: [turn] }));
        expect(result).toBe('wrong');
        expectPlayable(puzzle, line);
        const { winner, position, paratrooper } = endOf(puzzle, line);
        expect(winner).not.toBe(0);
        if (goal === 'survive') expect(winner).toBe(1);
        if (goal !== 'win-in-two' || winner === 1) continue;
        expect(line).toHaveLength(2);
        expect(legalTurns(position, paratrooper).map((it) => it.result)).not.toContain('win');
      }
  });

  it('is told apart from an illegal one, and from one too many', () => {
    const [puzzle] = sample('win-now', 1);
    const turn = rightTurn(puzzle);
    const illegal = {
      take: puzzle.position.recruits[0],
      give: puzzle.position.bootCamp[0],
      target: 1,
      discards: [],
    };
    expect(codeOf(judge({ puzzle, turns: [illegal] }))).toBe('not-in-boot-camp');
    expect(codeOf(judge({ puzzle, turns: [turn, turn] }))).toBe('puzzle-over');
  });
});

describe('a win in two', () => {
  it('gets the same legal reply every time, and leaves a win to find', () => {
    for (const puzzle of sample('win-in-two', 25)) {
      const turns = [rightTurn(puzzle)];
      const { result, line } = value(judge({ puzzle, turns }));
      expect(value(judge({ puzzle, turns })).line).toEqual(line);
      expectPlayable(puzzle, line);
      if (result === 'solved') {
        expect(endOf(puzzle, line).winner).toBe(0);
        continue;
      }
      const rest = secondHalf(puzzle, line);
      expect(rest.position.recruits).toHaveLength(2);
      expect(value(judge({ puzzle, turns: [...turns, rightTurn(rest)] })).result).toBe('solved');
      for (const turn of wrongTurns(rest).slice(0, 1))
        expect(value(judge({ puzzle, turns: [...turns, turn] })).result).toBe('wrong');
    }
  });
});

it.each(GOALS)(
  'the hint for %s is part of a solution, and the solution shown ends as the goal says',
  (goal) => {
    for (const puzzle of sample(goal, 10)) {
      const { card, use } = value(clueFor({ puzzle, turns: [] }));
      expect(solvingTurns(puzzle, goal).map((turn) => turn[use])).toContain(card);
      const { line } = value(solve({ puzzle, turns: wrongTurns(puzzle).slice(0, 1) }));
      expectPlayable(puzzle, line);
      expect(endOf(puzzle, line).winner).toBe(goal === 'survive' ? null : 0);
    }
  },
);
