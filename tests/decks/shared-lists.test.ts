import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { cardsOf, partOf } from './support';

const THINGS = ['gnome', 'bird bath', 'shed', 'kettle', 'mop'];
const TABOO = [
  ['Kettle', 'Water', 'Boil'],
  ['Shed', 'Tools', 'Wood'],
  ['Stamp', 'Post', 'Lick'],
];
const table = (sign = ',', withIds = false) =>
  TABOO.map((cells, row) => (withIds ? [row + 1, ...cells] : cells).join(sign)).join('\n');
const notesOf = async (...file: Parameters<typeof partOf>) =>
  (await partOf(...file)).notes.map(({ message }) => message).join('\n');

describe('a plain list', () => {
  it.each([
    ['on one line', THINGS.join(', '), /one list/],
    ['on one line without spaces', THINGS.join(','), /one list/],
    ['with semicolons', `${THINGS.join('; ')};`, /one list/],
    ['wrapped', 'gnome, bird bath, shed,\nkettle, mop', /one list/],
    ['wrapped two to a line', 'gnome; bird bath;\nshed; kettle;\nmop\n', /one list/],
    ['under a comment', `# Ours\n${THINGS.join(', ')}`, /“# Ours”/],
    ['numbered with a gap', '1. gnome\n2. bird bath\n3. shed\n5. kettle\n9) mop', /numbers/],
    [
      'numbered in sections',
      'Garden\n1. gnome\n2. bird bath\n3. shed\n\nKitchen\n1. kettle\n2. mop',
      /“Kitchen”/,
    ],
    ['with one number missing', '1 - gnome\n2 - bird bath\nshed\n4 - kettle\n5 - mop', /numbers/],
    [
      'with comments',
      '## Garden\ngnome\nbird bath\n// later\nshed\n---\n# Kitchen\nkettle\nmop',
      /“\/\/ later”/,
    ],
    ['with headings', 'Garden:\ngnome\nbird bath\nshed\n\nKitchen:\nkettle\nmop', /“Kitchen:”/],
    ['numbered without spaces', THINGS.map((thing, row) => `${row + 1}.${thing}`).join('\n'), /numbers/],
    ['numbered without marks', '1 gnome\n2 bird bath\n3 shed\n5 kettle\n6 mop', /numbers/],
    ['numbered with hashes', THINGS.map((thing, row) => `#${row + 1} ${thing}`).join('\n'), /numbers/],
    ['numbered on one line', THINGS.map((thing, row) => `${row + 1}. ${thing}`).join(' '), /numbers/],
    ['numbered through its sections', 'Out\n1. gnome\n2. bird bath\n3. shed\nIn\n4. kettle\n5. mop', /“In”/],
    ['lettered', 'a) gnome\nb) bird bath\nc) shed\nd) kettle\ne) mop', /bullets/],
    ['as a checklist', '- [ ] gnome\n- [x] bird bath\n-shed\n-kettle\n- mop', /bullets/],
    ['copied from a chat', THINGS.map((thing) => `[3/1/26, 19:02] Dave: ${thing}`).join('\n'), /chat/],
    ['with bars', THINGS.join(' | '), /one list/],
    [
      'as a Markdown table',
      `| Word | Level |\n|---|--:|\n${THINGS.map((one) => `| ${one} | 1 |\n`).join('')}`,
      /“Level”/,
    ],
    ['with headings and no gaps', 'Garden:\ngnome\nbird bath\nshed\nKitchen:\nkettle\nmop', /“Kitchen:”/],
    [
      'with headings in brackets',
      '[Garden]\ngnome\nbird bath\nshed\n\n[Kitchen]\nkettle\nmop',
      /“\[Kitchen\]”/,
    ],
    ['with underlined headings', 'Out\n===\ngnome\nbird bath\nshed\n\nIn\n---\nkettle\nmop', /“In”/],
    ['with banners', '== Garden ==\ngnome\nbird bath\nshed\n--- Kitchen ---\nkettle\nmop', /Kitchen/],
    ['under Anki’s settings', `#separator:tab\n#html:false\n${THINGS.join('\n')}`, /#html/],
    ['beside ids from 101', THINGS.map((thing, row) => `${row + 101},${thing}`).join('\n'), /column “1”/],
    [
      'beside shuffled ids',
      `id,Ding\n${THINGS.map((one, row) => `${(row * 3) % 5},${one}\n`).join('')}`,
      /“id”/,
    ],
    [
      'beside a difficulty',
      `word,category,difficulty\n${THINGS.map((one) => `${one},home,1\n`).join('')}`,
      /“category”/,
    ],
    ['under a table’s name', `Table 1\n${THINGS.join('\n')}`, /“Table 1”/],
    ['beside row numbers', THINGS.map((thing, row) => `${row + 1},${thing}`).join('\n'), /column “1”/],
    [
      'under an unknown header',
      `Nr.;Ding\n${THINGS.map((one, row) => `${row + 1};${one}`).join('\n')}`,
      /header/,
    ],
  ])('is read %s, with a note', async (_, file, note) => {
    expect((await cardsOf(file, 'culprit', 'list.txt')).flat()).toEqual(THINGS);
    expect(await notesOf(file, 'culprit', 'list.txt')).toMatch(note);
  });

  it.each([
    'EASY\ngnome, shed, mop\n\nHARD\nirony, luck, Tuesday',
    'EASY: gnome, shed, mop\nHARD: irony, luck, Tuesday',
  ])('is read in the sections of %j', async (file) => {
    expect(await notesOf(file, 'culprit')).toMatch(/“HARD”/);
    expect((await cardsOf(file, 'culprit')).flat()).toEqual([
      'gnome',
      'shed',
      'mop',
      'irony',
      'luck',
      'Tuesday',
    ]);
  });

  it.each(['Lock, stock, and barrel\nCat\nDog', 'gnome, shed\nkettle, mop'])(
    'says that it kept %j whole',
    async (file) => expect(await notesOf(file, 'culprit')).toMatch(/kept whole/),
  );

  it.each([
    ['culprit', ['1 ring', '2 towers', '7 dwarfs', '12 monkeys']],
    ['culprit', ['7 dwarfs', '8 ball', '9 lives']],
    ['culprit', ['[Redacted]', 'Cat', '#MeToo', 'Us | Them', '-ish']],
    ['culprit', ['Alien: Resurrection, uncut', 'Derek: tall, bearded']],
    ['headline', ['Denies', 'Breaking:', 'Haunts']],
  ] as const)('takes no %s of %j for a number or a heading', async (kind, texts) => {
    expect((await cardsOf(texts.join('\n'), kind)).flat()).toEqual(texts);
  });

  it('is split for a kind with several cells only where no card could hold a line', async () => {
    expect(await cardsOf(THINGS.join(', '), 'accomplice')).toEqual(THINGS.map((thing) => [thing]));
    expect(await cardsOf(THINGS.join(', '), 'trivia')).toEqual([THINGS]);
  });

  it.each([
    ['culprit', 'Paris, Texas', [['Paris, Texas']]],
    ['culprit', 'Lock, stock, and barrel\nCat\nDog', [['Lock, stock, and barrel'], ['Cat'], ['Dog']]],
    [
      'accomplice',
      'Rocky 1,Rocky 2\nCat,Dog',
      [
        ['Rocky 1', 'Rocky 2'],
        ['Cat', 'Dog'],
      ],
    ],
    [
      'trivia',
      '1066,Hastings\n1815,Waterloo\n1966,Wembley',
      [
        ['1066', 'Hastings'],
        ['1815', 'Waterloo'],
        ['1966', 'Wembley'],
      ],
    ],
  ] as const)('leaves a %s card alone in %j', async (kind, file, cards) => {
    expect(await cardsOf(file, kind)).toEqual(cards);
  });
});

describe('a table from another game', () => {
  it.each([
    ['an id column', `id,target,taboo1,taboo2\n${table(',', true)}`],
    ['an id column and no header', table(',', true)],
    ['a header in other words', `word,taboo1,taboo2\n${table()}`],
    ['a French header', `Titre;Mot-clé 1;Mot-clé 2\n${table(';')}`],
    ['a German header over ids', `Lfd;Suchwort;Tabu;Verbot\n${table(';', true)}`],
    ['bars', table('|')],
    [
      'a colon after each title',
      TABOO.map(([title, ...words]) => `${title}: ${words.join(', ')}`).join('\n'),
    ],
    ['ids as keys', JSON.stringify({ ...TABOO.map(([word, ...forbidden]) => ({ word, forbidden })) })],
    ['other keys', JSON.stringify(TABOO.map(([word, ...forbidden], id) => ({ id, word, forbidden })))],
    ['titles as keys', JSON.stringify(Object.fromEntries(TABOO.map(([word, ...rest]) => [word, rest])))],
    [
      'titles as the keys of objects',
      JSON.stringify(Object.fromEntries(TABOO.map(([word, ...taboo]) => [word, { level: 1, taboo }]))),
    ],
    ['deep nesting', JSON.stringify({ game: { en: { list: TABOO.map(([q, ...no]) => ({ q, no })) } } })],
  ])('is read with %s', async (_, file) => expect(await cardsOf(file, 'conspiracy', '')).toEqual(TABOO));

  it('takes no row of firsts for a header', async () => {
    expect(await cardsOf('Cat,Dog,Fox\nApollo 1,Formula 1,Tea', 'trivia')).toHaveLength(2);
  });

  it('says when it has found no header', async () => {
    expect(await notesOf(`Ziel,Verbot,Tabu\n${table()}`, 'conspiracy')).toMatch(/No header was recognised/);
    expect(await notesOf(table(), 'conspiracy', '', { header: false })).toBe('');
  });

  it('is read under any header that it is told of', async () => {
    expect(await cardsOf(`Ziel,Eins,Zwei\n${table()}`, 'conspiracy', '', { header: true })).toEqual(TABOO);
  });

  it('shows its top as a grid, and takes the columns that it is given', async () => {
    const file = `id,target,taboo1,taboo2\n${table(',', true)}`;
    expect((await partOf(file, 'conspiracy')).grid).toEqual({
      header: ['id', 'target', 'taboo1', 'taboo2'],
      rows: TABOO.map((cells, row) => [`${row + 1}`, ...cells]),
      columns: [2, 3, 4],
      each: false,
    });
    expect((await cardsOf(file, 'conspiracy', '', { columns: [4, 2] }))[0]).toEqual(['Boil', 'Kettle']);
    expect(await cardsOf(file, 'culprit', '', { columns: [3, 4], each: true })).toHaveLength(6);
  });
});

describe('JSON with several lists', () => {
  const packs = JSON.stringify([
    {
      name: 'Garden',
      white: [{ text: 'A gnome' }, { text: 'The shed' }],
      black: [{ text: 'Why?', pick: 1 }],
    },
    { name: 'Kitchen', white: [{ text: 'A kettle' }] },
  ]);

  it('takes the longest across its packs, and names the others', async () => {
    expect((await cardsOf(packs, 'culprit')).flat()).toEqual(['A gnome', 'The shed', 'A kettle']);
    expect(await notesOf(packs, 'culprit')).toMatch(/Only “white” was read.*“black”/);
  });

  it('takes those that it is told to', async () => {
    expect(await cardsOf(packs, 'culprit', '', { lists: ['black'] })).toEqual([['Why?']]);
    await expect(cardsOf(packs, 'culprit', '', { lists: ['red'] })).rejects.toThrow(/only “white”, “black”/);
  });

  it('looks inside packs of plain words', async () => {
    const file = JSON.stringify([{ name: 'Garden', words: THINGS }]);
    expect((await cardsOf(file, 'culprit')).flat()).toEqual(THINGS);
    expect(await notesOf(file, 'culprit')).toBe('Only “words” was read.');
  });
});

it.each([
  ['macintosh', 'Beyoncé'],
  ['windows-1251', 'Москва'],
  ['shift_jis', '東京'],
] as const)('asks about a file in %s, and reads it once that is named', async (encoding, word) => {
  const file = iconv.encode(`Cat\n${word}`, encoding);
  expect((await partOf(file, 'culprit')).notes).toEqual([
    { line: 2, message: expect.stringContaining('name another encoding') },
  ]);
  expect(await cardsOf(file, 'culprit', '', { encoding })).toEqual([['Cat'], [word]]);
});
