import { describe, expect, it } from 'vitest';
import { layOut } from '@renderer/games/theory/board/layout';
import { range } from '@shared/lists';

const WINDOW = { width: 780, height: 330, rem: 14 };
const PHONE = { width: 345, height: 260, rem: 16 };
const words = (count: number) => range(count).map((index) => `word ${index}`);

describe('the string board', () => {
  it.each([1, 4, 12, 13, 40, 200].flatMap((count) => [WINDOW, PHONE].map((space) => ({ count, space }))))(
    'keeps $count notes apart and inside a board $space.width wide',
    ({ count, space }) => {
      const { notes, height } = layOut(words(count), space);
      const outside = notes.filter(
        (note) =>
          Math.abs(note.x - space.width / 2) > (space.width - note.width) / 2 ||
          note.y < 0 ||
          note.y + note.height > height,
      );
      const overlapping = notes.filter((a, index) =>
        notes.slice(index + 1).some((b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height),
      );
      expect([notes.length, outside, overlapping]).toEqual([count, [], []]);
    },
  );

  it('shows 40 words in the smallest window without scrolling', () => {
    expect(layOut(words(40), WINDOW).height).toBeCloseTo(WINDOW.height);
  });

  it('leaves earlier notes where they are as a short list grows', () => {
    expect(layOut(words(9), WINDOW).notes.slice(0, 3)).toEqual(layOut(words(3), WINDOW).notes);
  });

  it('sets a long entry in smaller type', () => {
    const [short, long] = layOut(
      ['Car', 'Mirror, mirror on the wall, who is the fairest of them all?'],
      WINDOW,
    ).notes;
    expect(long.fontSize).toBeLessThan(short.fontSize * 0.7);
  });
});
