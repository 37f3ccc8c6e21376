import { expect, it } from 'vitest';
import { builtInDeck } from '@main/decks/built-in';
import { sameWord } from '@main/games/theory/match';
import { readList } from '@main/games/theory/read-list';
import { punOn } from '@main/words/ear';
import { isClean } from '@main/vetting/filter';
import { isPivot, parseRoutines, stock } from '@main/words/routines';
import { linesOf } from '@main/words/rows';
import { sensesOf } from '@main/words/sayings';
import { MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import { CULPRIT_ASIDES } from '@shared/text/theory-asides';
import { isTactless } from '@main/words/tact';

const culprits = builtInDeck('culprit').map(({ text }) => text);

it.each([
  ['keyword', builtInDeck('conspiracy').flatMap(({ keywords }) => keywords), 3],
  ['accomplice', builtInDeck('accomplice').flatMap(({ faces }) => faces.map(({ text }) => text)), 8],
  ['culprit', culprits, 8],
])('has routines for every built-in %s', (_, cards, fewest) => {
  expect(cards.filter((card) => stock().about(card).length < fewest)).toEqual([]);
});

it('has pivots to at least eight hubs for every card that has routines', () => {
  const hubsOf = (card: string) =>
    new Set(
      stock()
        .about(card)
        .filter(isPivot)
        .flatMap(({ doors }) => doors),
    );
  expect(
    [...new Set(stock().routines.map(({ card }) => card))].filter((card) => hubsOf(card).size < 8),
  ).toEqual([]);
});

it('has an aside for every built-in culprit', () => expect(Object.keys(CULPRIT_ASIDES)).toEqual(culprits));

it('holds only entries that a bot may say, and that the rules read as written', () => {
  const texts = new Set(stock().routines.flatMap(({ entries, doors }) => [...entries, ...doors]));
  const unfit = [...texts].filter(
    (text) =>
      !isClean(text) ||
      isTactless(text) ||
      text.length > MAX_ENTRY_LENGTH ||
      readList(`Car\n${text}\nEnd`, [])[1] !== text,
  );
  expect(unfit).toEqual([]);
});

it('has no entry that the rules would take for its own card', () => {
  const doubles = stock().routines.filter(({ card, entries }) =>
    entries.some((entry) => sameWord(entry, card)),
  );
  expect(doubles).toEqual([]);
});

it('reads a routine, and names the line that it cannot', () => {
  const parse = (text: string) => parseRoutines(linesOf(text, 'x.txt'));
  expect(parse('= A sock\nP Sole mate > Soul mate > Love/Wedding')).toEqual([
    {
      card: 'A sock',
      genre: 'pun',
      choice: true,
      entries: ['Sole mate', 'Soul mate'],
      doors: ['Love', 'Wedding'],
      joke: 'sole mate',
    },
  ]);
  expect(() => parse('p Sole mate > Love')).toThrow('x.txt, line 1');
  expect(() => parse('= A sock\nx Sole mate > Love')).toThrow('x.txt, line 2');
  expect(() => parse('= A sock\n\np Love')).toThrow('x.txt, line 3');
});

it.each([
  ['I’ll pack a bag', 'Alpaca bag'],
  ['Ice cream', 'I scream'],
  ['Four candles', 'Fork handles'],
  ['Euthanasia', 'Youth in Asia'],
  ['Fizzix', 'Physics'],
])('hears %s in %s', (a, b) => expect(Math.min(punOn(a, b), punOn(b, a))).toBeGreaterThan(0.55));

it.each([
  ['Ice cream', 'Ice rink'],
  ['Cold feet', 'Napoleon'],
  ['The cat', 'The dog'],
  ['東京', '???'],
])('hears no pun between %s and %s', (a, b) => expect(punOn(a, b)).toBeLessThan(0.3));

it.each(['Kick the bucket', 'Kicking the bucket', 'He kicked the bucket at last'])(
  'knows what %s means',
  (text) => expect(sensesOf(text)).toContain('death'),
);
