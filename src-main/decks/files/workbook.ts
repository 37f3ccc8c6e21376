import { posix } from 'node:path';
import { deckFileText as text } from '@shared/text/decks';
import { kindNamed } from './labels';
import { openPackage, unescapeXml, type VisitPart } from './office-package';
import { Unreadable, type Sheet } from './sheet';
import { readFormats, readSharedStrings, readWorksheet } from './worksheet';

/** The parts that a part links to, by the id of each link and by the last word of its type. */
async function linksOf(visit: VisitPart, part: string): Promise<Map<string | undefined, string>> {
  const { dir, base } = posix.parse(part);
  const paths = new Map<string | undefined, string>();
  await visit(posix.join(dir, '_rels', `${base}.rels`), {
    open(_, attributes) {
      const { Id, Type = '', Target } = attributes();
      for (const key of Target ? [Id, posix.basename(Type)] : [])
        paths.set(key, posix.resolve('/', dir, Target ?? '').slice(1));
    },
  });
  return paths;
}

async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const visit = await openPackage(bytes);
  const book = (await linksOf(visit, '')).get('officeDocument') ?? 'xl/workbook.xml';
  const links = await linksOf(visit, book);
  const tabs: { name: string; path: string }[] = [];
  let from1904 = false;
  await visit(book, {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 = '', ...rest } = attributes();
      if (tag === 'workbookPr') from1904 = /^(?:1|true)$/.test(date1904);
      const path = links.get(Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag === 'sheet' && state === 'visible' && path) tabs.push({ name: unescapeXml(name), path });
    },
  });
  if (tabs.length === 0) throw new Unreadable('unreadable', text.damagedWorkbook);
  const strings = await readSharedStrings(visit, links.get('sharedStrings') ?? 'xl/sharedStrings.xml');
  const formats = await readFormats(visit, links.get('styles') ?? 'xl/styles.xml');

  const sheets: Sheet[] = [];
  for (const { name, path } of tabs) {
    const rows = await readWorksheet(visit, path, { strings, formats, from1904 });
    if (rows.length > 0) sheets.push({ name, rows, kind: kindNamed(name) });
  }
  return sheets;
}

/** The visible sheets that have anything in them. */
export const readWorkbook = (bytes: Buffer): Promise<Sheet[]> =>
  readSheets(bytes).catch((error: unknown) => {
    throw error instanceof Unreadable ? error : new Unreadable('unreadable', text.damagedWorkbook);
  });
