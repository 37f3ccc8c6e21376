import { posix } from 'node:path';
import { decodeXML } from 'entities/decode';
import { deckFileText as text } from '@shared/text/decks';
import { readCellTexts, type Show } from './cell-text';
import { openPackage, type VisitPart } from './office-package';
import { limitCells, limitRows, Unreadable, type Row, type Sheet } from './sheet';

/** Cells further right are packed up against this column, so that one stray cell cannot make a row huge. */
const LAST_COLUMN = 63;

/** The parts that a part links to, by the id of each link and by the last word of its type. */
async function linksOf(visit: VisitPart, part: string): Promise<Map<string, string>> {
  const { dir, base } = posix.parse(part);
  const paths = new Map<string, string>();
  await visit(posix.join(dir, '_rels', `${base}.rels`), {
    Relationship({ Id = '', Type = '', Target = '' }) {
      for (const key of [Id, posix.basename(Type)]) paths.set(key, posix.resolve('/', dir, Target).slice(1));
    },
  });
  return paths;
}

function columnOf(reference = ''): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0) - 1;
}

async function readRows(visit: VisitPart, path: string, show: Show): Promise<Row[]> {
  const rows: Row[] = [];
  let row: Row = { line: 1, cells: [] };
  let cell: { value?: string; inline?: string; hasFormula?: boolean } = {};
  let cellCount = 0;
  await visit(path, {
    v: (_, value) => (cell.value = value),
    t: (_, run, parent) => parent !== 'rPh' && (cell.inline = (cell.inline ?? '') + run),
    f: () => (cell.hasFormula = true),
    c(attributes) {
      limitCells(++cellCount);
      const raw = cell.inline ?? cell.value ?? '';
      const content = show(raw, attributes);
      if (attributes.t === 'e') row.fault = text.errorCell(content);
      if (cell.hasFormula && raw === '' && attributes.t !== 'str') row.fault = text.noValue;
      cell = {};
      if (content === '' && attributes.r) return;
      while (row.cells.length < Math.min(columnOf(attributes.r), LAST_COLUMN)) row.cells.push('');
      row.cells.push(content);
    },
    row({ r: number = '' }) {
      if (/^[1-9]\d{0,6}$/.test(number)) row.line = Number(number);
      if (row.fault ?? row.cells.some(Boolean)) limitRows(rows.push(row));
      row = { line: row.line + 1, cells: [] };
    },
  });
  return rows;
}

/** The visible sheets that have anything in them. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const visit = await openPackage(bytes);
    const book = (await linksOf(visit, '')).get('officeDocument') ?? 'xl/workbook.xml';
    const links = await linksOf(visit, book);
    const tabs: { name: string; path: string }[] = [];
    let from1904 = false;
    await visit(book, {
      workbookPr: ({ date1904 = '' }) => (from1904 = /^(?:1|true)$/.test(date1904)),
      sheet({ name = '', state = 'visible', ...rest }) {
        const path = links.get(Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1] ?? '?');
        if (state === 'visible' && path) tabs.push({ name: decodeXML(name), path });
      },
    });
    if (tabs.length === 0) throw new Unreadable('unreadable', text.damagedWorkbook);
    const show = await readCellTexts(visit, links, from1904);
    const sheets: Sheet[] = [];
    for (const { name, path } of tabs) sheets.push({ name, rows: await readRows(visit, path, show) });
    return sheets.filter(({ rows }) => rows.length > 0);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('unreadable', text.damagedWorkbook);
  }
}
