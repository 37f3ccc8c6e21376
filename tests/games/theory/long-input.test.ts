import { expect, it } from 'vitest';
import { checkList } from '@main/games/theory/check-list';

const task = { keywords: ['Car'], accomplices: ['Cheese', 'Moon'], culprits: ['Cats', 'Dentists'] };
const codes = (text: string) => checkList(text, task).problems.map(({ code }) => code);

it('does not let a card be padded past the length of an entry', () => {
  const padded = (marks: number) => `Car\nCheese${'\u0301'.repeat(marks)}\nMoon\nCats`;
  expect(codes(padded(2))).toEqual([]);
  expect(codes(padded(15_800))).toEqual(['missing-accomplice', 'entry-too-long']);
});

it('refuses thousands of entries for their number alone', () => {
  expect(codes('a>'.repeat(8000))).toEqual(['too-many-entries']);
});

it('takes the longest list in pairs', () => {
  const words = ['Car', 'Cheese', 'Moon', ...Array.from({ length: 196 }, (_, n) => `word ${n}`), 'Cats'];
  const pairs = words.slice(1).map((word, place) => `${words[place]} > ${word}`);
  expect(checkList(pairs.join('\n'), task)).toMatchObject({ valid: true, entries: { length: 200 } });
});
