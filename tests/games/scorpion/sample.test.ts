import { describe, expect, it } from 'vitest';
import { sample } from './support';

describe('the Gopher Scam sample', () => {
  it('opens across or down, in either order', () => {
    expect(sample(1).texts).toEqual(['Gopher Scam']);
    expect(sample(0).lay('Scam', 0, 0).lay('The Montreal Canadiens', 1, 0).texts).toEqual([
      'Scam The Montreal Canadiens',
    ]);
    expect(sample(0).lay('Scam', 0, 0).lay('A pen', 0, -1).texts).toEqual(['A Pen Scam']);
  });

  it('has two headlines after the second turn', () => {
    expect(sample(2).texts).toEqual(['Devoted Gopher Scam', 'Devoted Abraham Lincoln']);
  });

  it('allows the second turn its other placements', () => {
    const goalie = sample(1);
    goalie.act({ ...goalie.placing('A goalie', 0, 2), punctuation: { across: ['colon', null] } });
    expect(goalie.texts).toEqual(['Gopher: Scam A Goalie']);
    expect(sample(1).lay('Devoted', -1, 0).texts).toContain('Devoted Gopher');
    expect(sample(1).lay('Prancer', 1, 1).lay('Devoted', 2, 1).texts).toContain('Scam Prancer Devoted');
  });

  it('refuses two trivia cards side by side, and a new name for Gopher', () => {
    const room = sample(1);
    expect(room.refusal(room.placing('A goalie', 1, 0))).toBe('checkerboard');
    expect(room.refusal({ type: 'rename', card: 't0', answer: 3 })).toBe('permanent');
  });

  it('has five headlines, not six, after the third turn', () => {
    expect(sample(3).texts).toEqual([
      'Devoted Gopher Scam',
      'Abraham Lincoln Drugs A Quantum',
      'Devoted Abraham Lincoln',
      'Gopher Drugs',
      'Scam A Quantum',
    ]);
  });

  it('makes the Dennis Rodman headline only where the checkerboard may be broken', () => {
    const kept = sample(2);
    expect(kept.refusal(kept.placing('Drugs', 0, 2))).toBe('checkerboard');
    const broken = sample(2, { checkerboard: 'breakable' }).lay('Drugs', 0, 2).lay('Dennis Rodman', 0, 3);
    expect(broken.texts).toContain('Devoted Gopher Scam Drugs Dennis Rodman');
  });

  it('reaches the 3×3 halfway through the first player’s third turn', () => {
    const room = sample(3).lay('Judge', 2, -1).lay('A net', 2, 0).lay('Tourist', 2, 1);
    expect(room.view).toMatchObject({ turn: 5, mover: 0, hand: [{ kind: 'trivia' }] });
    expect(room.texts).toEqual([
      'Devoted Gopher Scam',
      'Abraham Lincoln Drugs A Quantum',
      'Judge A Net Tourist',
      'Devoted Abraham Lincoln Judge',
      'Gopher Drugs A Net',
      'Scam A Quantum Tourist',
    ]);
  });
});
