import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkList } from '@main/games/theory/check-list';

const cases = readFileSync('tests/fixtures/typed-lists.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const task = {
  keywords: ['Car'],
  accomplices: ['A carpet', 'Paris, Texas'],
  culprits: ['Fast food', 'Dr. No'],
};

function wordsOf(text: string, round = task) {
  const { entries, problems } = checkList(text, round);
  expect(problems).toEqual([]);
  return entries.map((entry) => entry.text);
}

it.each(cases)('reads $text', ({ round, text, words }) => expect(wordsOf(text, round)).toEqual(words));

it.each([
  'Car\n2 - Mr. Bean\n3 - Carpet\nParis, Texas\nDr. No',
  'Car\n2 Mr. Bean\n3 Carpet\nParis, Texas\nDr. No',
  '1) Car\n2) Mr. Bean\n3)\nCarpet\n4) \nParis, Texas\n5) Dr. No\n6)',
  '1 Car\n2 Mr. Bean\n2 Carpet\n5 Paris, Texas\n6 Dr. No',
  'Car\nMr. Bean\n.\nCarpet\nParis, Texas\nDr. No\n?',
  'Car; Mr. Bean;Carpet; Paris, Texas; Dr. No;',
  'Car, Mr. Bean,\nCarpet, then Paris, Texas, and Dr. No',
  'Car, Mr. Bean, Carpet, Paris, Texas, Dr. No.',
  'Car. Mr. Bean. Carpet, Paris, Texas. Dr. No.',
  'Car... Mr. Bean… Carpet! Paris, Texas? Dr. No',
  'Car then Mr. Bean comma Carpet and then Paris, Texas then Dr. No',
  'Car / Mr. Bean / Carpet | Paris, Texas | Dr. No',
  'Car,\nMr. Bean,\nCarpet;\nParis, Texas,\nDr. No',
  '1 Car\n2 Mr. Bean\n3 Carpet\n4 Paris, Texas\n5 Dr. No\n6',
  '1.Car 2.Mr. Bean 3.Carpet 4.Paris, Texas 5.Dr. No',
  'a) Car\nb) Mr. Bean\nc) Carpet\nd) Paris, Texas\ne) Dr. No\n!\n?',
  '1️⃣ Car\n2️⃣ Mr. Bean\n- [ ] Carpet\n- [x] Paris, Texas\nDr. No',
])('reads %j', (text) =>
  expect(wordsOf(text)).toEqual(['Car', 'Mr. Bean', 'Carpet', 'Paris, Texas', 'Dr. No']),
);

it('takes the numbers off a list that runs on', () =>
  expect(wordsOf('1 Car, 2 carpet, Paris, Texas, 4 fast food')).toEqual([
    'Car',
    'carpet',
    'Paris, Texas',
    'fast food',
  ]));

it('leaves commas, numbers and question marks in a list that is valid with them', () => {
  const words = [
    'Car',
    '2 cats',
    '3 blind mice',
    'Mirror, mirror',
    '???',
    'Now and then again',
    'AC / DC',
    'Carpet',
    'Paris, Texas',
    'Fast food',
  ];
  expect(wordsOf(words.join('\n'))).toEqual(words);
});

it('leaves a number that is out of step with the numbering', () => {
  expect(wordsOf('1 - Car\n7 dwarfs\n2 - Carpet\nParis, Texas\n101 Dalmatians\nDr. No')).toEqual(
    expect.arrayContaining(['7 dwarfs', '101 Dalmatians']),
  );
});
