import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkList, checkWords } from '@main/games/theory/check-list';
import { sameWord } from '@main/games/theory/match';
import { readList } from '@main/games/theory/read-list';
import { rhymesWith } from '@main/games/theory/stars';
import { STARS, type Star } from '@shared/cards';
import { ALPHONSE, BERNADETTE, PACO, TASK } from './booklet';

const codes = (text: string, task = TASK) => checkList(text, task).problems.map(({ code }) => code);

describe('matching an imposed word', () => {
  it.each([
    ['carpets', 'A carpet'],
    ['SNOWWHITE', 'Snow White'],
    ['snow-white!', 'Snow White'],
    ['creme brulee', 'Crème brûlée'],
    ['the spies', 'A spy'],
    ['a witch', 'Witches'],
    ['knives', 'A knife'],
    ['snowmen', 'A snowman'],
    ['buses', 'The bus'],
    ['fish and chips', 'Fish & chips'],
    ['🦎', '🦎'],
    ['Москва', 'МОСКВА'],
    ['salespeople', 'A salesperson'],
    ['mothers-in-law', 'A mother-in-law'],
    ['big bags of chips', 'A big bag of chips'],
    ['octopi', 'Octopuses'],
    ['a die', 'Dice'],
    ['crises', 'A crisis'],
    ['neighbor', 'The neighbours'],
    ['time traveler', 'Time travellers'],
    ['archeologists', 'Archaeologists'],
    ['donuts', 'Doughnut'],
    ['pajamas', 'Pyjamas'],
    ['organised crime', 'Organized crime'],
    ['flat tyres', 'A flat tire'],
    ['jewellery', 'Jewelry'],
    ['Lego®', 'Lego'],
  ])('%s is %s', (entry, card) => expect(sameWord(entry, card)).toBe(true));

  it.each([
    ['Flying carpet', 'A carpet'],
    ['Snow', 'Snow White'],
    ['cares', 'Car'],
    ['princes', 'Princess'],
    ['pet', 'A carpet'],
    ['for', 'Four'],
    ['prize', 'Prise'],
    ['mommy', 'A mummy'],
    ['🐍', '🦎'],
    ['', ''],
  ])('%s is not %s', (entry, card) => expect(sameWord(entry, card)).toBe(false));
});

describe('reading a list', () => {
  it.each([
    'Car\nJack-in-the-box\nMirror, mirror\nPill',
    '\ufeffCar \r\n\r\n  Jack-in-the-box\rMirror,\u00a0mirror\r\nPill\r\n',
    '1. Car\n2) Jack-in-the-box\n(3) Mirror, mirror\n4.Pill',
    '1 - Car\n2 - Jack-in-the-box\n3 - Mirror, mirror\n4 - Pill',
    '1\tCar\n2\tJack-in-the-box\n3\tMirror, mirror\n4\tPill',
    'Car\nJack-in-the-box\n\x1b[32mMirror, mirror\x1b[0m\nPill',
    '1. Car 2. Jack-in-the-box 3. Mirror, mirror 4. Pill',
    '• Car\n* Jack-in-the-box\n- Mirror, mirror\n-Pill',
    'Car->Jack-in-the-box => Mirror, mirror>Pill',
    'Car → Jack-in-the-box ➡️ “Mirror, mirror” » Pill',
    'Car - Jack-in-the-box – Mirror, mirror—Pill',
    'Car ->\nJack-in-the-box ->\nMirror, mirror\n↓\nPill',
    'Car - Jack-in-the-box\njack-in-the-box - Mirror, mirror\nMirror, mirror - Pill',
    '1. Car > Jack-in-the-box\n2. Jack-in-the-box > Mirror, mirror\n3. Mirror, mirror > Pill',
  ])('%j', (text) => expect(readList(text)).toEqual(['Car', 'Jack-in-the-box', 'Mirror, mirror', 'Pill']));

  it.each([
    'car - plane, plane - to fly, to fly - carpet',
    '"car - plane", then "plane - to fly", "to fly - carpet"',
    'car > plane; plane > to fly; to fly > carpet',
  ])('pairs on one line: %s', (text) => expect(readList(text)).toEqual(['car', 'plane', 'to fly', 'carpet']));

  it.each([
    '007',
    '7 dwarfs',
    '3.14',
    '2001: A Space Odyssey',
    '7-Eleven',
    '1939–45',
    '-40 degrees',
    '<b>bold</b>',
    'New York, New York',
  ])('keeps %s whole', (entry) => {
    expect(readList(`Car\n${entry}\nPill`)).toEqual(['Car', entry, 'Pill']);
    expect(readList(`Car > ${entry} > Pill`)).toEqual(['Car', entry, 'Pill']);
  });

  it('takes a bare hyphen as a link only in pairs that join up', () => {
    expect(readList('car-plane\nplane-sky\nsky-blue')).toEqual(['car', 'plane', 'sky', 'blue']);
    expect(readList('yo-yo\nyo-ho\nsky-high')).toEqual(['yo-yo', 'yo-ho', 'sky-high']);
  });

  it('keeps a repeated word', () =>
    expect(readList('Car\nCar\nTom > Tom')).toEqual(['Car', 'Car', 'Tom', 'Tom']));

  it('keeps both words at a gap between pairs', () => {
    expect(readList(ALPHONSE).slice(-4)).toEqual(['Powder', 'Medicine', 'Médoc', 'Big Pharma']);
    expect(readList(PACO)).toContain('Mirror, mirror on the wall!');
  });

  it('keeps a card whole that has a dash or a number in it', () => {
    const cards = ['1. FC Köln', 'Alien – the musical'];
    expect(readList(cards.join('\n'), cards)).toEqual(cards);
  });
});

describe('checking a list', () => {
  it.each([
    [ALPHONSE, 1],
    [BERNADETTE, 0],
    [PACO, 1],
    ['cars\nsnow white\ncarpets\nbig pharma', 1],
  ])('accepts list %#', (text, culprit) =>
    expect(checkList(text, TASK)).toMatchObject({ valid: true, culprit }),
  );

  it.each([
    ['', ['empty', 'no-keyword', 'missing-accomplice', 'missing-accomplice', 'no-culprit']],
    ['Plane\nCar\nCarpet\nSnow White\nFast food', ['no-keyword']],
    ['Car\nFlying carpet\nSnow White\nFast food', ['missing-accomplice']],
    ['Car\nCarpet\nSnow White', ['no-culprit']],
    ['Car\nCarpet\nSnow White\nFast food\nChips', ['no-culprit']],
    [`Car\n${'and then '.repeat(8)}\nCarpet\nSnow White\nFast food`, ['entry-too-long']],
    [`Car\n${'word\n'.repeat(197)}Carpet\nSnow White\nFast food`, ['too-many-entries']],
  ])('names the problems of list %#', (text, expected) => expect(codes(text)).toEqual(expected));

  it('says why an incomplete list run together with commas is one entry', () => {
    const [first] = checkList('Car, carpet, Big Pharma', TASK).problems;
    expect(first.message).toContain('commas separate entries only');
  });

  it('names the one card that a long line with commas has mistyped', () => {
    const line = 'Car, garage, floor, carpet, fairy tale, Snow Wite, poisoned apple, Fast food';
    const { entries, problems } = checkList(line, TASK);
    expect([entries.length, codes(line)]).toEqual([1, ['missing-accomplice']]);
    expect(problems[0].message).toContain('Snow White');
  });

  it('gives each imposed word an entry of its own', () => {
    const task = { keywords: ['Spy'], accomplices: ['Spies', 'A spy'], culprits: ['The spies', 'A spy'] };
    expect(codes('Spy', task)).toContain('no-culprit');
    expect(codes('Spy\nSpy\nSpy', task)).toEqual(['missing-accomplice']);
    expect(checkList('Spy\nSpy\nSpies\nSpy', task)).toMatchObject({
      valid: true,
      accomplices: [2, 1],
      culprit: 1,
    });
  });

  it('lets a long card through the limit on an entry', () => {
    const long = 'very '.repeat(20).trim();
    expect(
      codes(`Car\n${long}\nSnow White\nFast food`, { ...TASK, accomplices: [long, 'Snow White'] }),
    ).toEqual([]);
  });

  it('answers any text, and calls it valid only with all four imposed words in place', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ...Object.values(TASK).flat(),
        '\n',
        '\n',
        ' > ',
        '-',
        '1. ',
        '"',
        ',',
        '\0',
        '\ud800',
        '<',
      ),
      fc.string({ unit: 'binary', maxLength: 6 }),
    );
    const noise = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
    const text = fc.oneof(
      noise,
      fc.tuple(noise, noise).map(([a, b]) => `Car\n${a}\nCarpet\nSnow White${b}\nBig Pharma`),
    );
    let valid = 0;
    fc.assert(
      fc.property(text, (typed) => {
        const feedback = checkList(typed, TASK);
        expect(feedback.valid).toBe(feedback.problems.length === 0);
        for (const entry of feedback.entries) expect(entry.text).toMatch(/^[^\s\p{Cc}](?:\P{Cc}*\S)?$/u);
        if (!feedback.valid) return;
        valid++;
        const roles = feedback.entries.flatMap(({ role }) => role ?? []);
        expect(roles).toEqual(['keyword', 'accomplice', 'accomplice', 'culprit']);
      }),
      { seed: 23, numRuns: 600 },
    );
    expect(valid).toBeGreaterThan(20);
  });
});

describe('stars', () => {
  const filler = (count: number) => Array(count).fill('x').join(' | ');
  /** The middle of a list that meets the star on "A snake", and of one that just fails it. */
  const cases: Record<Star, [string, string]> = {
    dozen: [`${filler(8)} | snake`, `${filler(9)} | snake`],
    brief: [`${filler(5)} | snake`, `${filler(6)} | snake`],
    epic: [`${filler(14)} | snake`, `${filler(13)} | snake`],
    rhyme: ['birthday cake | snake', 'cake | x | snake | rattle snakes'],
    alliteration: ['sun | The sea | snake', 'sun | sea | x | snake'],
    echo: ['snake | x | snakes', 'snake | x | sea snake'],
    early: ['x | snake', 'x | x | snake'],
    late: ['x | snake', 'snake | x'],
    colour: ['Red Sea | snake', 'bored | snake'],
    number: ['cloud nine | snake', 'stone | snake'],
    phrase: ['in the grass | snake', 'dog’s life | snake'],
    tiny: ['boa | snake', 'cobra | snake'],
    giant: ['snake | serpentine', 'snake | boa serpent'],
    'no-e': ['boa | snake', 'café | snake'],
    dovetail: ['snake | an eel', 'eel | snake'],
  };
  const check = (star: Star, middle: string, rhymes?: string[]) =>
    checkWords(['Car', ...middle.split(' | '), 'Moon', 'Big Pharma'], {
      ...TASK,
      accomplices: ['A snake', 'Moon'],
      binding: { star, accomplice: 0, rhymes },
    }).problems.map(({ code }) => code);

  it.each(STARS)('%s', (star) =>
    expect(cases[star].map((middle) => check(star, middle))).toEqual([[], ['star']]),
  );

  it('takes a rhyme from the card where the spelling differs', () => {
    expect(check('rhyme', 'steak | snake')).toEqual(['star']);
    expect(check('rhyme', 'steak | snake', ['steak'])).toEqual([]);
  });

  it('can rhyme a card in another script, by its last character', () => {
    expect(['北京', '大阪'].map((entry) => rhymesWith(entry, '東京'))).toEqual([true, false]);
  });

  it('takes digits as a number', () => expect(check('number', 'Area 51 | snake')).toEqual([]));
});
