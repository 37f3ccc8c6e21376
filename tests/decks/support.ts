import { strToU8, zipSync } from 'fflate';
import { readDeckFile } from '@main/decks/files/read-deck';
import type { CardKind } from '@shared/cards';
import { range } from '@shared/lists';

export const read = (contents: string | Uint8Array, kind: CardKind, name = 'deck.csv', hints = {}) =>
  readDeckFile({ name, kind, bytes: Buffer.from(contents), ...hints });

/** The part of the asked kind, or the refusal thrown. */
export async function partOf(...file: Parameters<typeof read>) {
  const result = await read(...file);
  if (result.ok === false) throw new Error(result.error.message);
  return result.value.find(({ kind }) => kind === file[1]);
}

export async function cardsOf(...file: Parameters<typeof read>) {
  const { cards, problems } = await partOf(...file);
  if (problems.length > 0) throw new Error(`Line ${problems[0].line}: ${problems[0].message}`);
  return cards.map(({ cells }) => cells);
}

let lastId = 0;
export const card = (kind: CardKind, ...cells: string[]) => ({
  id: String(++lastId).padStart(8, '0'),
  kind,
  cells,
});

export const numbered = (kind: CardKind, count: number, prefix = 'Own') =>
  range(count).map((index) =>
    card(kind, `${prefix} ${kind} ${index}`, ...(kind === 'conspiracy' ? ['Drawer'] : [])),
  );

/** An xlsx file from the XML of its rows, for what a well-behaved writer would not produce. */
export function workbook(sheets: Record<string, string>, parts: Record<string, string> = {}) {
  const names = Object.keys(sheets);
  const tabs = names.map((name, id) => `<sheet name="${name}" r:id="r${id}"/>`);
  const links = names.map((_, id) => `<Relationship Id="r${id}" Target="worksheets/${id}.xml"/>`);
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, id) => [
        `xl/worksheets/${id}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}

export const textRow = (...cells: string[]) =>
  `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;

/** Makes one part of a zip claim another unpacked size. */
export function withStatedSize(zip: Buffer, path: string, size: number) {
  const UNPACKED_SIZE_BEFORE_NAME = 22;
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, copy.lastIndexOf(path) - UNPACKED_SIZE_BEFORE_NAME);
  return copy;
}
