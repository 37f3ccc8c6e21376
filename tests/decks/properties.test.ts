import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { faultOf, tidyCard, tidyCell } from '@main/decks/card-rules';
import { DeckStore } from '@main/decks/deck-store';
import { writeDeckFile } from '@main/decks/files/write-deck';
import { byKind } from '@main/decks/review';
import { checkList } from '@main/games/theory/check-list';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import { CELLS, EXPORT_FORMATS } from '@shared/contract/deck-limits';
import { temporaryHome } from '../support/host';
import { cardsOf, read, textRow, workbook } from './support';

const PIECES = [
  ...`,;"'=+-@#<>&|\\[]{}: \t\n\r\0`,
  ...['', 'a', 'Cat', 'é', '007', '1. ', '2) ', '- ', ' -> ', '—', '😀', '\u0301', '\ufe0f', '\u202e', '東'],
  ...['""', '", "', 'title', 'Answer 1', 'headline', 'sep=;', '```', '_x0041_', '&amp;', '="1"', 'the '],
];
const awkward = (maxLength: number) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength }).map((parts) => parts.join(''));
const anyText = fc.oneof(awkward(6), fc.string({ unit: 'binary', maxLength: 6 }));
const anyKind = fc.constantFrom(...CARD_KINDS);

const playable = (kind: CardKind) =>
  fc
    .array(anyText, { minLength: CELLS[kind].min, maxLength: CELLS[kind].max })
    .map((cells) => tidyCard(kind, cells))
    .filter((cells) => cells.length > 0 && !faultOf(kind, cells));
const anyDeck = anyKind.chain((kind) =>
  fc.tuple(fc.constant(kind), fc.array(playable(kind), { minLength: 1, maxLength: 5 })),
);

async function exported(kind: CardKind, cards: string[][], format) {
  const file = await writeDeckFile(
    byKind((one) => (one === kind ? cards : [])),
    format,
  );
  if (file.ok === false) throw new Error(file.error.message);
  return file.value;
}

const damaged = (whole: Buffer) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 }),
      fc.option(fc.nat(whole.length)),
    )
    .map(([changes, cut]) => {
      const bytes = Buffer.from(whole);
      for (const [place, byte] of changes) bytes[place] = byte;
      return bytes.subarray(0, cut ?? undefined);
    });

describe('exports', () => {
  it.each(EXPORT_FORMATS)('read back from %s as the same cards', async (format) => {
    const property = fc.asyncProperty(anyDeck, async ([kind, cards]) => {
      expect(await cardsOf(await exported(kind, cards, format), kind, `deck.${format}`)).toEqual(cards);
    });
    await fc.assert(property, { seed: 1, numRuns: format === 'xlsx' ? 40 : 300 });
  });

  it('have no cell that starts a formula, whichever separator the spreadsheet expects', async () => {
    const property = fc.asyncProperty(
      anyDeck,
      fc.constantFrom('csv', 'tsv'),
      async ([kind, cards], format) => {
        const text = String(await exported(kind, cards, format));
        const asMeant = parse(text, { bom: true, delimiter: format === 'csv' ? ',' : '\t' }).flat();
        for (const cell of [...asMeant, ...text.split(';').slice(1)]) expect(cell).not.toMatch(/^\s*[=+\-@]/);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 400 });
  });

  it('write a workbook of strings only', async () => {
    const parts = unzipSync(await exported('headline', [['=1+1'], ['007']], 'xlsx'));
    const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
    expect(sheet).not.toContain('<f');
    expect(sheet.match(/<c [^>]*t="s"/g)).toHaveLength(3);
  });
});

describe('malformed input', () => {
  const files = fc.oneof(
    awkward(40),
    fc.uint8Array({ maxLength: 60 }),
    fc.json(),
    damaged(Buffer.from('{"trivia":[["a",1],{"answers":["b"]}],\n"culprit":["c"]}')),
    damaged(workbook({ A: textRow('Cat', 'Dog') })),
    awkward(12).map((xml) =>
      workbook({ A: `<row r="2"><c r="${xml}" t="s"><v>${xml}</v></c></row>${textRow(xml)}` }),
    ),
  );

  it('gives playable cards or a one-line refusal, and never throws', async () => {
    const names = fc.constantFrom('', 'a.csv', 'a.tsv', 'a.json', 'a.xlsx');
    const property = fc.asyncProperty(files, anyKind, names, async (file, kind, name) => {
      const result = await read(file, kind, name);
      if (result.ok === false) return void expect(result.error.message).toMatch(/^.{10,300}$/);
      for (const part of result.value) {
        for (const { cells } of part.cards)
          expect([faultOf(part.kind, cells), cells.map(tidyCell)]).toEqual([undefined, cells]);
        for (const { line } of [...part.problems, ...part.notes]) expect(line).toBeGreaterThan(0);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 800 });
  });

  it('never costs a stored deck its bytes', () => {
    const property = fc.property(damaged(readFileSync('tests/fixtures/formats/deck-v1.json')), (bytes) => {
      const home = temporaryHome();
      const folder = join(home, 'decks');
      mkdirSync(folder);
      writeFileSync(join(folder, 'a.json'), bytes);
      new DeckStore(home, () => {}).open('a');
      const kept = readdirSync(folder).filter((file) => file.startsWith('a.json'));
      expect(kept.some((file) => readFileSync(join(folder, file)).equals(bytes))).toBe(true);
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
  });
});

it('accepts no card that could make a round of Crazy Theory unplayable', () => {
  const face = fc.oneof(
    playable('culprit').map(([text]) => text),
    fc.constant('long '.repeat(24).trim()),
  );
  const property = fc.property(fc.array(face, { minLength: 4, maxLength: 4 }), (words) => {
    const task = {
      keywords: [words[0]],
      accomplices: [words[1], words[2]],
      culprits: [words[3]],
      binding: null,
    };
    expect(checkList(words.join('\n'), task).problems).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});
