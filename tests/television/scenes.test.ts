import { describe, expect, it } from 'vitest';
import { abridged } from '@renderer/tv/abridge';
import { BOARD, pinUp } from '@renderer/games/theory/tv/pin-up';
import { landingOrder, sceneOf, sweeperOf } from '@shared/games/theory/scenes';
import { range, sum } from '@shared/lists';

const votesFor = (seats: number[], reason?: string) =>
  seats.map((seat, from) => ({ from, for: seat, reason }));

describe('the votes', () => {
  it('all land, and the one that settles the round comes last', () => {
    const order = landingOrder(votesFor([3, 3, 3, 1, 1, 0]));
    expect(order.map((vote) => vote.for)).toEqual([0, 1, 3, 1, 3, 3]);
    expect(order.map(({ from }) => from).sort()).toEqual(range(6));
  });

  it('are a sweep only when everyone else voted for one player', () => {
    expect(sweeperOf(votesFor([1, 0, 0, 0]))).toBe(0);
    expect(sweeperOf(votesFor([1, 0, 0, 1]))).toBeUndefined();
  });

  it('take under thirty beats, whatever twelve people write', () => {
    const votes = votesFor([1, ...range(11).map(() => 0)], 'x'.repeat(200));
    const { cues } = sceneOf({ round: { number: 1, votes }, finale: null } as never);
    expect(cues.filter(({ kind }) => kind === 'vote')).toHaveLength(12);
    expect(sum(cues.map(({ beats }) => beats))).toBeLessThan(30);
  });
});

describe('a list on the television', () => {
  it('has all of forty short entries on the board', () => {
    expect(pinUp(range(40).map((entry) => `Marmalade jar ${entry}`))).toHaveLength(40);
  });

  it.each([1, 7, 40, 43, 200])(
    'keeps its latest entry and stays on the board at %i long entries',
    (count) => {
      const notes = pinUp(
        range(count).map(() => 'What my grandmother always mumbled about the weather in Wales'),
      );
      expect(notes.at(-1).index).toBe(count - 1);
      for (const { x, y, width, height } of notes) {
        expect(Math.min(x - width / 2, y)).toBeGreaterThanOrEqual(0);
        expect(Math.max(x + width / 2 - BOARD.width, y + height - BOARD.height)).toBeLessThanOrEqual(0);
      }
    },
  );

  it('is recalled whole where it fits, and otherwise says how much is left out', () => {
    const entries = ['Start', 'one long entry', 'another long entry', 'a third long entry', 'End'];
    const parts = (letters: number) => abridged(entries, letters).split(/\s→\s/);
    expect(parts(100)).toEqual(entries);
    expect(parts(40)).toEqual(['Start', 'one long entry', '(2 more)', 'End']);
  });
});
