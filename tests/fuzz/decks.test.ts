import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CARD_KINDS } from '@shared/cards';
import { SEPARATORS } from '@shared/contract/deck-limits';
import { workbook } from '../decks/support';
import { startHost } from '../support/host';
import { awkwardText, expectClean, loggedErrors, mutations, runs } from './support';

const STORED = JSON.parse(readFileSync('tests/fixtures/formats/deck-v1.json', 'utf8'));
const JSON_DECK = { trivia: [['a', 7], { answers: ['b'] }], conspiracy: [{ title: 'T', keywords: ['k'] }] };

const escaped = (text: string) => text.replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const attribute = (...likely: string[]) => fc.oneof(fc.constantFrom(...likely), awkwardText(2).map(escaped));
const numberFormat = fc
  .array(fc.constantFrom(...'0#?.,%/;@*_E+ymdhs', '[h]', '[>1]', '[$-409]', 'AM/PM', '&quot;'), {
    maxLength: 8,
  })
  .map((signs) => signs.join(''));
const cell = fc
  .tuple(
    attribute('A1', 'C1', 'XFD9', ''),
    attribute('n', 'n', 's', 'b', 'e', 'str'),
    attribute('0', '0', '1', '-1', 'length'),
    attribute('0', '7', '-0.5', '1e308', '1e-300', '45000.75', '&#x110000;', '_xD800_'),
  )
  .map(([r, t, s, value]) => `<c r="${r}" t="${t}" s="${s}"><v>${value}</v></c>`);
const row = fc
  .tuple(attribute('1', '2', '-3', '1.5', '1e999'), fc.array(cell, { maxLength: 3 }))
  .map(([r, cells]) => `<row r="${r}">${cells.join('')}</row>`);

const anyFile = fc.oneof(
  fc.array(awkwardText(8), { maxLength: 8 }).map((lines) => lines.join('\n')),
  mutations.map((mutate) => JSON.stringify(mutate(JSON_DECK), null, 1)),
  fc.tuple(fc.array(row, { maxLength: 4 }), numberFormat).map(([rows, code]) =>
    workbook(
      { Cards: rows.join('') },
      {
        'xl/sharedStrings.xml': '<sst><si><t>Cat</t></si></sst>',
        'xl/styles.xml': `<s><numFmt numFmtId="164" formatCode="${code}"/><cellXfs><xf numFmtId="164"/></cellXfs></s>`,
      },
    ),
  ),
);
const hints = fc.record(
  {
    kind: fc.constantFrom(...CARD_KINDS),
    guessKind: fc.boolean(),
    separator: fc.constantFrom(...SEPARATORS),
    header: fc.boolean(),
  },
  { requiredKeys: ['kind'] },
);

it('previews only cards that a deck takes without fault, and names a real line for the rest', async () => {
  const { screen } = startHost();
  const logged = loggedErrors();
  const property = fc.asyncProperty(anyFile, hints, async (file, given) => {
    const base64 = Buffer.from(file).toString('base64');
    const result = await screen.ask('decks.read', { name: 'deck', base64, ...given });
    expectClean(result, file);
    if (!result.ok) return;
    const parts = result.value as ReturnType<typeof JSON.parse>;
    for (const { line } of parts.flatMap((part) => [...part.cards, ...part.problems, ...part.notes]))
      expect(Number.isInteger(line) && line > 0, `line ${line}`).toBe(true);

    const cards = parts.flatMap(({ kind, cards: read }) =>
      read.map(({ cells }, index) => ({ id: `${kind}${index}`, kind, cells })),
    );
    const { id } = await screen.must('decks.create', { name: '', cards });
    expect((await screen.must('decks.open', { id })).review.faults).toEqual([]);
    await screen.must('decks.delete', { id });
  });
  await fc.assert(property, runs(500));
  expect(logged()).toEqual([]);
});

it('lists, deals from and exports whatever is left of a changed deck', async () => {
  const { screen, home } = startHost();
  const logged = loggedErrors();
  mkdirSync(join(home, 'decks'));
  let count = 0;
  const property = fc.asyncProperty(mutations, async (mutate) => {
    const id = `deck-${count++}`;
    writeFileSync(join(home, 'decks', `${id}.json`), JSON.stringify(mutate(STORED)));
    const decks = { builtIn: true, own: [id] };
    await screen.must('decks.list');
    await screen.must('decks.supply', { game: 'theory', seatCount: 3, options: {}, decks });
    expectClean(await screen.ask('decks.export', { id, format: 'json' }), id);
    expectClean(await screen.ask('decks.delete', { id }), id);
  });
  await fc.assert(property, runs(100));
  expect(logged()).toEqual([]);
});
