import { format, isDateFormat } from 'numfmt';
import { deckFileText as text, deckText } from '@shared/text/decks';
import { tidyCell } from '../card-rules';
import { unescapeXml, type VisitPart } from './office-package';
import { MAX_FILE_CELLS, MAX_ROWS, Unreadable, type Row } from './sheet';

/** Cells further right are packed up against this column, so that one stray cell cannot make a row huge. */
const LAST_COLUMN = 63;
const DAYS_1900_TO_1904 = 1462;

/** The formats that a workbook names by number alone. Number 14 follows the reader's locale, so it gets a neutral form. */
const STANDARD_FORMATS: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
};

interface Lookups {
  strings: string[];
  /** The number format of each cell style. */
  formats: (string | undefined)[];
  from1904: boolean;
}

const tidyString = (raw: string): string =>
  tidyCell(raw.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))));

/** Gathers the text of a string or a cell, without its formula or its phonetic guide. */
class TextGatherer {
  private content = '';
  private inText = false;
  private inGuide = false;

  track(tag: string, isOpen: boolean): void {
    if (tag === 'rPh') this.inGuide = isOpen;
    if (tag === 't' || tag === 'v') this.inText = isOpen;
  }

  readonly add = (piece: string): void => {
    if (this.inText && !this.inGuide) this.content += piece;
  };

  take(): string {
    const { content } = this;
    this.content = '';
    return content;
  }
}

export async function readSharedStrings(visit: VisitPart, path: string): Promise<string[]> {
  const strings: string[] = [];
  const gatherer = new TextGatherer();
  await visit(path, {
    open: (tag) => gatherer.track(tag, true),
    text: gatherer.add,
    close(tag) {
      gatherer.track(tag, false);
      if (tag === 'si' && strings.push(tidyString(gatherer.take())) > MAX_FILE_CELLS)
        throw new Unreadable('too-large', text.tooManyRows(MAX_FILE_CELLS));
    },
  });
  return strings;
}

export async function readFormats(visit: VisitPart, path: string): Promise<Lookups['formats']> {
  const codes = new Map(Object.entries(STANDARD_FORMATS));
  const formats: Lookups['formats'] = [];
  let inCellStyles = false;
  await visit(path, {
    open(tag, attributes) {
      const { numFmtId = '', formatCode = '' } = attributes();
      if (tag === 'numFmt' && formatCode.length < 256) codes.set(numFmtId, unescapeXml(formatCode));
      if (tag === 'xf' && inCellStyles) formats.push(codes.get(numFmtId));
      inCellStyles ||= tag === 'cellXfs';
    },
    close: (tag) => (inCellStyles &&= tag !== 'cellXfs'),
  });
  return formats;
}

/** A cell as the spreadsheet shows it: 7 in the format 000 is "007". */
function shown(
  raw: string,
  { t: type = 'n', s: style = '0' }: Record<string, string>,
  lookups: Lookups,
): string {
  if (type === 's') return raw === '' ? '' : (lookups.strings[Number(raw)] ?? '');
  if (type === 'b') return raw === '1' ? 'TRUE' : 'FALSE';
  const value = Number(raw);
  if (type !== 'n' || raw === '' || !Number.isFinite(value)) return tidyString(raw);
  const code = lookups.formats[Number(style)];
  // A spreadsheet keeps 15 digits; any more are noise from binary fractions.
  if (!code || /^(?:general|@)$/i.test(code)) return String(Number(value.toPrecision(15)));
  const days = lookups.from1904 && isDateFormat(code) ? DAYS_1900_TO_1904 : 0;
  return tidyCell(format(code, value + days, { throws: false }));
}

const lineOf = (reference = ''): number | undefined =>
  /^[1-9]\d{0,6}$/.test(reference) ? Number(reference) : undefined;

function columnOf(reference = ''): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0) - 1;
}

export async function readWorksheet(visit: VisitPart, path: string, lookups: Lookups): Promise<Row[]> {
  const rows: Row[] = [];
  const gatherer = new TextGatherer();
  let row: Row = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let hasFormula = false;
  let cellCount = 0;

  function closeCell(): void {
    const raw = gatherer.take();
    const content = shown(raw, cell, lookups);
    if (cell.t === 'e') row.fault = text.errorCell(content);
    if (hasFormula && raw === '' && cell.t !== 'str') row.fault = text.noValue;
    if (content === '' && cell.r) return;
    while (row.cells.length < Math.min(columnOf(cell.r), LAST_COLUMN)) row.cells.push('');
    row.cells.push(content);
  }

  await visit(path, {
    open(tag, attributes) {
      gatherer.track(tag, true);
      if (tag === 'row') row = { line: lineOf(attributes().r) ?? row.line + 1, cells: [] };
      if (tag === 'f') hasFormula = true;
      // Inline text stands in place of any value before it.
      if (tag === 'is') gatherer.take();
      if (tag !== 'c') return;
      [cell, hasFormula] = [attributes(), false];
      if (++cellCount > MAX_FILE_CELLS) throw new Unreadable('too-large', text.tooManyRows(MAX_FILE_CELLS));
    },
    text: gatherer.add,
    close(tag) {
      gatherer.track(tag, false);
      if (tag === 'c') closeCell();
      if (tag === 'row' && (row.fault ?? row.cells.some(Boolean)) && rows.push(row) > MAX_ROWS)
        throw new Unreadable('too-large', deckText.tooManyCards);
    },
  });
  return rows;
}
