import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { mugOf } from '@renderer/games/theory/art/mug-looks';
import { HATS } from '@renderer/games/theory/art/mug-parts';
import { range } from '@shared/lists';

const differing = (names: string[]) => new Set(names.map((name) => JSON.stringify(mugOf(name)))).size;

it('gives every built-in suspect a mugshot of their own', () => {
  const lines = readFileSync('resources/decks/culprit.tsv', 'utf8').trim().split('\n');
  const names = lines.map((line) => line.split('\t')[0]);
  expect(names.length).toBeGreaterThan(100);
  expect(differing(names)).toBe(names.length);
});

it('draws a player’s own cards apart too, and the same way every time', () => {
  const names = [...range(26).map((letter) => `Uncle ${String.fromCharCode(65 + letter)}`), '校长', '(.*'];
  expect(differing([...names, ...names])).toBe(names.length);
});

it('takes a hint from a whole word of the name', () => {
  const isCrowned = (name: string) => mugOf(name).shapes.some(({ d }) => d === HATS.crown[0].d);
  expect(['The King of Spain', 'kings', 'Parking wardens'].map(isCrowned)).toEqual([true, true, false]);
});
