import { CARD_KINDS, type CardKind } from '@shared/cards';
import { CELLS, type ExportFormat } from '@shared/contract/deck-limits';
import { range } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { deckText } from '@shared/text/decks';
import { cardAsJson, withNoteColumns } from '../note-columns';
import type { CardsByKind, ReviewedDeck } from '../review';
import { guardFormula } from './formula-guard';

/** Without it, Excel takes UTF-8 for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';
const COLUMN_WIDTH = 28;

/** Part of the file format, so never translated. With a header first, no card can be taken for one. */
function headerOf(kind: CardKind): string[] {
  const numbered = (name: string, count: number): string[] =>
    range(count).map((place) => `${name} ${place + 1}`);
  if (kind === 'conspiracy') return ['title', ...numbered('keyword', CELLS.conspiracy.max - 1)];
  if (kind === 'trivia') return numbered('answer', CELLS.trivia.max);
  return kind === 'accomplice' ? numbered('face', CELLS.accomplice.max) : [kind];
}

type Details = ReviewedDeck['details'] | undefined;

function delimited(kind: CardKind, cards: string[][], details: Details, separator: string): string {
  const { header, rows } = withNoteColumns(headerOf(kind), cards, details);
  const quoted = (cell?: string): string => (cell ? `"${guardFormula(cell).replaceAll('"', '""')}"` : '');
  const lines = rows.map((cells) => header.map((_, place) => quoted(cells[place])));
  return BYTE_ORDER_MARK + [header, ...lines].map((line) => `${line.join(separator)}\r\n`).join('');
}

function json(kinds: CardKind[], cards: CardsByKind, details: Details): string {
  const list = (kind: CardKind): string =>
    cards[kind].map((cells) => `    ${cardAsJson(headerOf(kind), cells, details)}`).join(',\n');
  return `{\n${kinds.map((kind) => `  "${kind}": [\n${list(kind)}\n  ]`).join(',\n')}\n}\n`;
}

/** Every cell is a string in the text format, which a spreadsheet never runs, even after an edit. */
async function workbook(kinds: CardKind[], cards: CardsByKind, details: Details): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  // In a workbook, _x0041_ stands for a character unless its underscore is itself escaped.
  const escaped = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  const cell = (text: string) => ({ value: escaped(text), type: String, format: '@' });
  const sheets = kinds.map((kind) => {
    const { header, rows } = withNoteColumns(headerOf(kind), cards[kind], details);
    const names = header.map((name) => ({ ...cell(name), fontWeight: 'bold' as const }));
    const columns = header.map(() => ({ width: COLUMN_WIDTH }));
    return { sheet: kind, columns, data: [names, ...rows.map((cells) => cells.map(cell))] };
  });
  return writeExcelFile(sheets).toBuffer();
}

export async function writeDeckFile(
  cards: CardsByKind,
  format: ExportFormat,
  only?: CardKind,
  details?: Details,
): Promise<Result<Buffer>> {
  const kinds = CARD_KINDS.filter((kind) => cards[kind].length > 0 && kind === (only ?? kind));
  const [first] = kinds;
  if (!first) return refuse('no-cards', deckText.nothingToExport);
  if (format === 'xlsx') return accept(await workbook(kinds, cards, details));
  if (format === 'json') return accept(Buffer.from(json(kinds, cards, details)));
  if (kinds.length > 1) return refuse('one-kind-only', deckText.oneKindOnly);
  return accept(Buffer.from(delimited(first, cards[first], details, format === 'csv' ? ',' : '\t')));
}
