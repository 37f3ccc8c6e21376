import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MAX_DECK_CARDS, MAX_DECK_FILE_BYTES } from '@shared/contract/deck-limits';
import { codeOf } from '../support/host';
import { cardsOf, partOf, read, textRow, withStatedSize, workbook } from './support';

const TRIVIA = [['Zoë’s café', '1984', '007'], ['Paris, Texas', '“€5”'], ['Say "when"']];
const CSV = 'Zoë’s café,1984,007\n"Paris, Texas",“€5”\n"Say ""when"""\n';
const SINGLES = [['Paris, Texas'], ['007'], ['12" pizza'], ['"Big" Pharma'], ['Wait; what?'], ['#MeToo']];
const ODS = 'application/vnd.oasis.opendocument.spreadsheet';
const LIST = SINGLES.join('\n');

describe('text files as people save them', () => {
  it.each<[string, string | Buffer]>([
    ['clean', CSV],
    ['a byte order mark', `\ufeff${CSV}`],
    ['UTF-16LE', iconv.encode(CSV, 'utf-16le', { addBOM: true })],
    ['UTF-16BE', iconv.encode(CSV, 'utf-16be', { addBOM: true })],
    ['UTF-16LE with no mark', iconv.encode(CSV, 'utf-16le')],
    ['UTF-16BE with no mark', iconv.encode(CSV, 'utf-16be')],
    ['Windows-1252', iconv.encode(CSV, 'windows-1252')],
    ['decomposed accents', CSV.normalize('NFD')],
    ['CRLF', CSV.replaceAll('\n', '\r\n')],
    ['CR', CSV.replaceAll('\n', '\r')],
    ['blank rows', `\n${CSV.replaceAll('\n', '\n ,,\n\n')}`],
    ['semicolons', 'Zoë’s café;1984;007\nParis, Texas;“€5”;\nSay "when";;'],
    ['tabs', 'Zoë’s café\t1984\t007\nParis, Texas\t“€5”\nSay "when"'],
    ['stray spaces', ' Zoë’s  café , 1984,007 \n "Paris, Texas" , "“€5”"\n"Say ""when""" '],
    ['a header', `Answer 1,Answer 2,Answer 3\n${CSV}`],
    ['a header shorter than the rows', `answers\n${CSV}`],
    ['a title and a header', `Christmas 2026,,\n\nanswer_1,answer_2,answer_3\n${CSV}`],
    ['a title alone', `Our trivia deck\n\n${CSV}`],
    ['a line naming the separator', `sep=,\n${CSV}`],
    ['a margin', CSV.replace(/^(?=.)/gm, ',')],
    ['text formulas', CSV.replace('007', '="007"')],
    [
      'other columns, in another order',
      'id,answer 2,Notes,answer 1,answer 3\n1,1984,ha,Zoë’s café,007\n2,“€5”,,"Paris, Texas"\n3,,,Say "when"',
    ],
  ])('reads %s', async (_, file) => {
    expect(await cardsOf(file, 'trivia')).toEqual(TRIVIA);
  });

  it.each([
    ['a plain list', LIST],
    ['a header', `Culprit\n${LIST}`],
    ['a title over a header', `Office party\nculprits\n${LIST}`],
    ['a title set apart from a plain header', `Christmas\n\nName\n${LIST}`],
    ['quoted cells', SINGLES.map(([text]) => ` "${text.replaceAll('"', '""')}" `).join('\n')],
    ['empty columns', SINGLES.map(([text]) => `${text};;`).join('\n')],
    ['numbering', SINGLES.map(([text], index) => `${index + 1}. ${text}`).join('\n')],
    ['bullets', SINGLES.map(([text]) => `- ${text}`).join('\n')],
  ])('keeps a one-cell card whole in %s', async (_, file) => {
    expect(await cardsOf(file, 'culprit')).toEqual(SINGLES);
  });

  it('keeps other scripts, emoji and markup as they are', async () => {
    const texts = ['東京', 'Москва', 'مرحبا', '👩‍🎨', '<b>x</b> &amp;', '1e3', '1.50', '=1+1', '[Redacted]'];
    expect((await cardsOf(texts.join('\n'), 'headline')).flat()).toEqual(texts);
  });

  it('takes a conspiracy’s title from its own column', async () => {
    expect(await cardsOf('Mystery,Keywords\nWhy?,Sock,Hat', 'conspiracy')).toEqual([['Why?', 'Sock', 'Hat']]);
    expect(await cardsOf('Keyword 1;Title\nSock;Socks, again?', 'conspiracy')).toEqual([
      ['Socks, again?', 'Sock'],
    ]);
  });
});

describe('where a file is ambiguous or wrong', () => {
  it.each([
    ['trivia', 'a,b\n\n"c,d\ne,f', /Line 3: A quotation mark/],
    ['trivia', 'a,b;c\nd,e;f', /Line 1: Either commas or semicolons/],
    ['trivia', 'a,b\n"two\nlines",c\n1,2,3,4,5,6,7', /Line 4: This row has 7 cells/],
    ['accomplice', 'a,b\nc,d,e', /Line 2: .*one or two faces/],
    ['headline', 'a\nb\tc', /Line 2: .*one cell/],
    ['headline', '"a","b"', /Line 1: .*one cell/],
    ['conspiracy', 'Why?\nHow?,Sock\nWhen?,Hat', /Line 1: .*needs a keyword/],
    ['conspiracy', 'Why?,Sock\n,Sock,Hat', /Line 2: .*needs a title/],
    ['conspiracy', 'Keyword 1,Keyword 2\nSock,Hat', /Line 2: .*needs a title/],
    ['culprit', `Cat\n${'x'.repeat(121)}`, /Line 2: .*too long: 121/],
    ['culprit', 'Cat\n1. Dog 2. Fox', /Line 2: A list could never name/],
    ['culprit', readFileSync('resources/icons/icon.png'), /not a TXT/],
    ['culprit', Buffer.from(zipSync({ mimetype: [strToU8(ODS), { level: 0 }] })), /ods.*save a copy as xlsx/],
    ['culprit', '%PDF-1.7\n', /not a TXT/],
    ['culprit', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old or password-protected/],
    ['culprit', 'culprit\n\n', /no cards/],
    ['culprit', '[\n"Cat",\n"Dog" "Fox"]', /Line 3: This is not valid JSON \(comma expected\)/],
    ['culprit', '['.repeat(100_000), /nested too deeply/],
  ] as const)('names the line and the cause (%s, case %#)', async (kind, file, message) => {
    await expect(cardsOf(file, kind)).rejects.toThrow(message);
  });

  it.each([
    ['json', (cell) => JSON.stringify(['Cat', cell]), 300_000],
    ['xlsx', (cell) => workbook({ culprit: textRow('Cat') + textRow(cell) }), 300_000],
    ['csv', (cell) => `Cat\n${cell}`, 90_000],
    ['txt', (cell) => `Cat\n${cell}`, 900],
  ])('refuses a pile of accents in %s without normalising it', async (format, fileOf, marks) => {
    const normalize = vi.spyOn(String.prototype, 'normalize');
    onTestFinished(() => normalize.mockRestore());
    const part = await partOf(fileOf(`a${'\u0301\u0316'.repeat(marks / 2)}`), 'culprit', `deck.${format}`);
    expect(part).toMatchObject({
      cards: [{ cells: ['Cat'] }],
      problems: [{ message: expect.stringContaining('too long') }],
    });
    expect(normalize.mock.contexts.filter((text) => String(text).length > 120)).toEqual([]);
  });

  it.each([
    ['after', (padding) => `["Big gap"]${padding}`],
    ['before', (padding) => `${padding}["Big gap"]`],
    ['inside', (padding) => `["Big${padding}gap"]`],
    ['inside a workbook of', (padding) => workbook({ headline: textRow(`Big${padding}gap`) })],
  ])('reads a whole file of spaces %s a card', async (_, fileOf) => {
    const file = fileOf(' '.repeat(MAX_DECK_FILE_BYTES - 20));
    expect(await cardsOf(file, 'headline', 'deck.json')).toEqual([['Big gap']]);
  });

  it('reads a card that fits only once it is tidied', async () => {
    const file = `${'e\u0323\u0302'.repeat(120)}\nBig${' '.repeat(5000)}gap`;
    expect(await cardsOf(file, 'headline')).toEqual([['ệ'.repeat(120)], ['Big gap']]);
  });

  it('keeps a card that looks like a header further down, and says so', async () => {
    const { cards, notes } = await partOf('Apple\nExcel\nWord\nPear', 'headline');
    expect(cards).toHaveLength(4);
    expect(notes).toEqual([{ line: 3, message: expect.stringContaining('could be a header') }]);
  });

  it('does not split a few commas in a list of single answers, and says so', async () => {
    const { cards, notes } = await partOf('Rome\nParis, Texas\nOslo', 'trivia', 'places.txt');
    expect(cards[1].cells).toEqual(['Paris, Texas']);
    expect(notes).toEqual([{ line: 2, message: expect.stringContaining('not split') }]);
  });

  it('does as it is told', async () => {
    expect(await cardsOf('a,b;c', 'trivia', '', { separator: 'semicolon' })).toEqual([['a,b', 'c']]);
    expect(await cardsOf('a, b\nc, d', 'trivia', '', { separator: 'none' })).toEqual([['a, b'], ['c, d']]);
    expect(await cardsOf('Word\nPear', 'headline', '', { header: false })).toEqual([['Word'], ['Pear']]);
    expect(await cardsOf('Täter\nPear', 'culprit', '', { header: true })).toEqual([['Pear']]);
  });

  it.each([
    ['ours.csv', 'title,keyword 1\nWhy?,Sock', 'conspiracy'],
    ['ours.csv', 'Culprits\nCat', 'culprit'],
    ['Office accomplices.txt', 'Cat', 'accomplice'],
    ['ours.txt', 'Face\nCulprit', 'headline'],
  ])('works out the kind of %s from %j', async (name, file, kind) => {
    expect(await read(file, 'headline', name, { guessKind: true })).toMatchObject({ value: [{ kind }] });
  });

  it('marks duplicates, whatever their case or order', async () => {
    const { cards } = await partOf('Cat,Dog\nFox\nDOG,cat', 'accomplice');
    expect(cards.map(({ duplicate }) => duplicate)).toEqual([false, false, true]);
  });
});

describe('JSON', () => {
  it.each([
    '[["Why?","007",1.50]]',
    '{"cards":[["Why?","007","1.50"],[]]}',
    '{"name":"Ours","conspiracies":[{"keywords":["007","1.50"],"id":4,"title":"Why?"}],"culprit":["Cat"]}',
    '// ours\n[["Why?", " 007", null, "1.50",],]',
  ])('reads %s', async (file) => {
    expect(await cardsOf(file, 'conspiracy', 'deck.json')).toEqual([['Why?', '007', '1.50']]);
  });

  it('reads JSON Lines', async () => {
    expect(await cardsOf('{"text":"Word"}\n{"text":"Cat"}\n', 'culprit', '')).toEqual([['Word'], ['Cat']]);
  });
});

describe('workbooks', () => {
  it('reads cells as the spreadsheet shows them', async () => {
    const file = workbook(
      {
        Sheet1:
          '<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3" s="1"><v>7</v></c><c r="XFD3"><v>1984</v></c></row>' +
          '<row r="1048576"><c r="B9" s="2"><v>46381</v></c><c r="C9"><f>A1</f><v>0.30000000000000004</v></c></row>',
      },
      {
        'xl/sharedStrings.xml':
          '<sst><si><r><t>R&amp;D</t></r><r><t> &#x1F600;_x000D_</t></r><rPh><t>guide</t></rPh></si></sst>',
        'xl/styles.xml':
          '<styleSheet><numFmt numFmtId="164" formatCode="000"/><cellStyleXfs><xf/></cellStyleXfs>' +
          '<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>',
      },
    );
    expect(await cardsOf(file, 'trivia')).toEqual([
      ['R&D 😀', '007', '1984'],
      ['2026-12-25', '0.3'],
    ]);
  });

  it('reads a cell once that has both a value and inline text', async () => {
    const file = workbook({ A: '<row><c t="inlineStr"><v>Cat</v><is><t>Cat</t></is></c></row>' });
    expect(await cardsOf(file, 'culprit')).toEqual([['Cat']]);
  });

  it('finds a workbook wherever its package keeps it', async () => {
    const link = (type, target) => `<Relationship Id="${type}" Type="x/${type}" Target="${target}"/>`;
    const files = {
      '_rels/.rels': `<Relationships>${link('officeDocument', '/book/main.xml')}</Relationships>`,
      'book/main.xml': '<workbook><sheet name="A" r:id="worksheet"/></workbook>',
      'book/_rels/main.xml.rels': `<R>${link('worksheet', 'a.xml')}${link('sharedStrings', '../words.xml')}</R>`,
      'book/a.xml': '<worksheet><row><c t="s"><v>0</v></c></row></worksheet>',
      'words.xml': '<sst><si><t>Cat</t></si></sst>',
    };
    const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
    expect(await cardsOf(zip, 'culprit')).toEqual([['Cat']]);
  });

  it('passes over a cover sheet, and says so', async () => {
    const file = workbook({
      Cover: textRow('Hello') + textRow('a') + textRow('b'),
      Ours: textRow('Culprit') + textRow('Cat'),
    });
    const { cards, notes } = await partOf(file, 'culprit');
    expect(cards.map(({ cells }) => cells)).toEqual([['Cat']]);
    expect(notes[0].message).toContain('Only “Ours” was read');
  });

  it('names a row with an error in it', async () => {
    const file = workbook({ A: `${textRow('Cat')}<row><c t="e"><v>#NAME?</v></c></row>` });
    await expect(cardsOf(file, 'culprit')).rejects.toThrow(/Line 2: .*#NAME\?/);
  });

  it('unpacks neither a huge part nor one that lies about its size', async () => {
    const file = workbook({ A: textRow('Cat').repeat(1000) });
    expect(codeOf(await read(withStatedSize(file, 'xl/worksheets/0.xml', 2 ** 31), 'culprit'))).toBe(
      'too-large',
    );
    expect(codeOf(await read(withStatedSize(file, 'xl/worksheets/0.xml', 100), 'culprit'))).toBe(
      'unreadable',
    );
  });
});

describe('limits', () => {
  it('takes a full deck and refuses one card more', async () => {
    const full = JSON.stringify(Array.from({ length: MAX_DECK_CARDS }, (_, index) => `Card ${index}`));
    expect(await cardsOf(full, 'headline')).toHaveLength(MAX_DECK_CARDS);
    expect(codeOf(await read(full.replace('[', '["One more",'), 'headline'))).toBe('too-large');
  });

  it.each([
    ['bytes', Buffer.alloc(MAX_DECK_FILE_BYTES + 1, 'a')],
    ['cards', 'a\n'.repeat(100_000)],
    ['characters on a line', 'a'.repeat(200_000)],
    ['blank lines', '\n'.repeat(1_000_000)],
    ['separators', ','.repeat(3_000_000)],
  ])('refuses too many %s', async (_, file) => {
    expect(codeOf(await read(file, 'trivia'))).toBe('too-large');
  });
});
