import { posix } from 'node:path';
import type { CardKind } from '@shared/cards';
import { deckFileText as text } from '@shared/text/decks';
import { isHeader, kindNamed } from './labels';
import { HEADER_DEPTH } from './layout';
import { openPackage, unescapeXml, type VisitPart } from './office-package';
import { Unreadable, type Sheet } from './sheet';
import { readFormats, readSharedStrings, readWorksheet, type Lookups } from './worksheet';

interface Tab {
  name: string;
  path: string;
}

async function readTabs(visit: VisitPart): Promise<{ tabs: Tab[]; from1904: boolean }> {
  const paths = new Map<string | undefined, string>();
  await visit('xl/_rels/workbook.xml.rels', {
    open(_, attributes) {
      const { Id, Target } = attributes();
      if (Target) paths.set(Id, posix.resolve('/xl', Target).slice(1));
    },
  });
  const book = { tabs: [] as Tab[], from1904: false };
  await visit('xl/workbook.xml', {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 = '', ...rest } = attributes();
      if (tag === 'workbookPr') book.from1904 = /^(?:1|true)$/.test(date1904);
      const path = paths.get(Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag === 'sheet' && state === 'visible' && path) book.tabs.push({ name: unescapeXml(name), path });
    },
  });
  return book;
}

async function readSheets(bytes: Buffer, kind: CardKind): Promise<Sheet[]> {
  const visit = await openPackage(bytes);
  const { tabs, from1904 } = await readTabs(visit);
  if (tabs.length === 0) throw new Unreadable('unreadable', text.damagedWorkbook);
  const lookups: Lookups = {
    strings: await readSharedStrings(visit),
    formats: await readFormats(visit),
    from1904,
  };

  const named = tabs.filter(({ name }) => kindNamed(name));
  const sheets: (Sheet & Tab)[] = [];
  for (const tab of named.length > 0 ? named : tabs) {
    const rows = await readWorksheet(visit, tab.path, lookups);
    if (rows.length > 0) sheets.push({ ...tab, rows, notes: [], kind: kindNamed(tab.name) });
  }
  if (named.length > 0 || sheets.length < 2) return sheets;

  // A cover or a page of notes may come first.
  const headed = sheets.filter(({ rows }) =>
    rows.slice(0, HEADER_DEPTH).some(({ cells }) => isHeader(cells, kind)),
  );
  const longest = (headed.length > 0 ? headed : sheets).toSorted((a, b) => b.rows.length - a.rows.length);
  return longest
    .slice(0, 1)
    .map((sheet) => ({ ...sheet, notes: [{ line: 1, message: text.otherSheets(sheet.name) }] }));
}

/** The visible sheets that are named after a kind of card, or else the one that looks most like a deck. */
export async function readWorkbook(bytes: Buffer, kind: CardKind): Promise<Sheet[]> {
  try {
    return await readSheets(bytes, kind);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('unreadable', text.damagedWorkbook);
  }
}
