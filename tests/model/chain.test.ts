import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkList } from '@main/games/theory/check-list';
import { joinChain, planChain } from '@main/model/worker/chain';
import { isClean } from '@main/vetting/filter';
import { STARS } from '@shared/cards';
import { range } from '@shared/lists';
import { TASK } from '../games/theory/booklet';

const stops = ['Car', 'A carpet', 'Snow White', 'Big Pharma'];
const GOOD = [
  ['garage', 'house', 'floor'],
  ['Aladdin', 'Disney'],
  ['apple', 'doctor', 'medicine'],
];
const join = (legs: string[][], task = TASK) =>
  joinChain({ bot: 'plain', turn: 0, seed: 1, task, stops, legs });

test('a chain that holds together is left as the model wrote it, without its echoes of the cards', () => {
  const { words, source } = join(GOOD.with(0, ['car', ...GOOD[0], 'carpet.']));
  expect(words.join()).toBe(
    'Car,Garage,House,Floor,A carpet,Aladdin,Disney,Snow White,Apple,Doctor,Medicine,Big Pharma',
  );
  expect(source).toBe('model');
});

test('the graph bridges a gap and a missing leg, and keeps the rest', () => {
  const { words, own, source } = join([['horn', 'unicorn'], [], GOOD[2]]);
  expect(source).toBe('repaired');
  expect(own).toEqual(expect.arrayContaining(['Horn', 'Unicorn', 'Apple']));
  expect(words.indexOf('Snow White') - words.indexOf('A carpet')).toBeGreaterThan(1);
  expect(words.indexOf('A carpet') - words.indexOf('Unicorn')).toBeGreaterThan(1);
});

test.each([
  ['a rude word', 'brothel'],
  ['a made-up word', 'zzkrrq'],
  ['a sentence', 'and then the car drove all the way home'],
  ['several entries in one', 'wheel -> tyre\nroad'],
  ['markup', '<b>wheel</b>'],
  ['the other culprit', 'fast food'],
  ['a repeat', 'garages'],
])('%s is dropped', (_, entry) => {
  const { words, source } = join(GOOD.with(0, GOOD[0].toSpliced(1, 0, entry)));
  expect(words).toEqual(join(GOOD).words);
  expect(source).toBe('repaired');
});

test('a reply with nothing usable is not called the model’s', () => {
  expect(join([['car'], ['the', '???'], []])).toMatchObject({ source: 'builtin', own: [] });
});

test('whatever the model says, the list is valid and clean, under every star', () => {
  const entry = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(...GOOD.flat(), ...stops, 'sexy', '1. Two'),
  );
  const legs = fc.array(fc.array(entry, { maxLength: 9 }), { minLength: 3, maxLength: 3 });
  for (const star of [undefined, ...STARS]) {
    const task = { ...TASK, binding: star && { star, accomplice: 0 } };
    const isSound = (written: string[][]) => {
      const { words } = join(written, task);
      return checkList(words.join('\n'), task).valid && words.every(isClean);
    };
    fc.assert(fc.property(legs, isSound), { seed: 1, numRuns: star ? 1 : 12 });
  }
});

test('both culprits get accused', () => {
  const accused = range(8).map((seed) => planChain({ bot: 'plain', turn: 0, seed, task: TASK }).stops.at(-1));
  expect(new Set(accused)).toEqual(new Set(TASK.culprits));
});
