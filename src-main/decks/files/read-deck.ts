import { CARD_KINDS, type CardKind } from '@shared/cards';
import { MAX_DECK_CARDS, MAX_DECK_FILE_BYTES, MAX_DECK_TEXT, MAX_LISTS } from '@shared/contract/deck-limits';
import type { LineNote, ReadPart } from '@shared/contract/decks';
import { range, sum } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { deckFileText as text, deckText } from '@shared/text/decks';
import { faultOf, keyOf, textLength, tidyCard } from '../card-rules';
import { detailsOf, isNoteColumn, noteReader, partedRow } from '../note-columns';
import { chooseSheets } from './choose-sheets';
import { guessColumns, isNumbered, isWrapped, widthOf } from './columns';
import { decode } from './decode';
import { readDelimited } from './delimited';
import { readJson } from './json';
import { HEADER_DEPTH, kindHeaded, kindNamed } from './labels';
import { splitSheet } from './layout';
import { limitCells, limitRows, Unreadable } from './sheet';
import type { DeckFile, Reading, Row, Sheet } from './sheet';

const HEADER_ALLOWANCE = 1000;
/** How other formats begin. */
const NOT_TEXT =
  /^\s*(?:%PDF-|\{\\rtf|<\?xml|<!doctype html|<html|.PNG|GIF8[79]a)|(?:[^\P{Cc}\t-\r].{0,19}?){8}/iu;
const GRID = { rows: 6, columns: 40, letters: 60 };
/** "[Redacted]" may be the first card of a plain list. */
const JSON_START = /^(?:```\w*\n)?\s*(?:\{\s*"|\[\s*["[{])/;

function readingOf(file: DeckFile, notes: LineNote[]): Reading {
  return { ...file, note: (line, message) => notes.push({ line, message }) };
}

/** A file's contents say more than its name: a ".csv" may be a renamed workbook. */
async function readSheets(file: Reading): Promise<Sheet[]> {
  const { name, bytes, kind, separator } = file;
  if (bytes.length > MAX_DECK_FILE_BYTES) throw new Unreadable('too-large', text.tooLarge);
  const start = bytes.toString('latin1', 0, 200);
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw new Unreadable('unreadable', text.oldWorkbook);
  if (/^PK.*mimetype.*opendocument/s.test(start)) throw new Unreadable('unreadable', text.openDocument);
  if (start.startsWith('PK\x03\x04')) return (await import('./workbook')).readWorkbook(bytes);

  const source = decode(bytes, file);
  if (NOT_TEXT.test(source.slice(0, 4096))) throw new Unreadable('unreadable', text.notText);
  if (/\.jsonl?$/i.test(name) || (!separator && JSON_START.test(source))) return readJson(source, kind);
  return [{ name: '', rows: readDelimited(source, file) }];
}

function likelyKind([sheet]: Sheet[], { name, kind }: DeckFile): CardKind {
  const top = sheet && sheet.header === undefined ? sheet.rows.slice(0, HEADER_DEPTH) : [];
  const headers = top.filter(({ cells }, index) => index === 0 || cells.filter(Boolean).length > 1);
  const clues = [...headers.map(({ cells }) => kindHeaded(cells)), ...name.split(/\P{L}+/u).map(kindNamed)];
  return clues.find(Boolean) ?? kind;
}

/** A row for each card, from the columns that were asked for or seem right. The first sheet is shown as the grid. */
function cardRows(sheet: Sheet, hints: Reading, part: ReadPart): Row[] {
  const { kind, note } = hints;
  const { header, body } = splitSheet(sheet, hints);
  const usual = guessColumns(header, body, kind);
  const columns = hints.columns?.map((number) => number - 1) ?? usual;
  const readNotes = noteReader(header?.cells, usual, columns);
  const width = widthOf(body);
  limitCells(width * body.length);
  const isPlain = !hints.columns && sheet.header === undefined && !header?.cells[1] && !isNumbered(body);
  const each = hints.each ?? (isPlain && isWrapped(body, kind));

  const line = (header ?? body[0])?.line ?? 1;
  const used = new Set(columns);
  const unused = range(width).filter((place) => !used.has(place) && !isNoteColumn(header?.cells[place]));
  for (const place of hints.columns ? [] : unused)
    if (body.some(({ cells, isCard }) => cells[place] && !isCard))
      note(line, text.column(header?.cells[place] || String(place + 1)));
  if (each && !hints.each) note(line, text.eachCell);
  if (isPlain && !each && !header && hints.header !== false && body[1]?.cells[1]) note(line, text.noHeader);

  const cut = ({ cells }: Row): string[] =>
    cells.slice(0, GRID.columns).map((cell) => cell.slice(0, GRID.letters));
  const shown = { header: header ? cut(header) : null, rows: body.slice(0, GRID.rows).map(cut) };
  part.grid ??= { ...shown, columns: columns.filter((place) => place >= 0).map((place) => place + 1), each };
  return body.flatMap((row) => {
    const cells = row.isCard ? row.cells : columns.map((at) => row.cells[at] ?? '');
    return each ? cells.map((cell) => ({ ...row, cells: [cell] })) : { ...row, ...readNotes(row), cells };
  });
}

function readPart(part: ReadPart, sheets: Sheet[], file: DeckFile): ReadPart {
  const { kind } = part;
  const rows = sheets.flatMap((sheet) => cardRows(sheet, readingOf({ ...file, kind }, part.notes), part));
  const seen = new Set(file.known);
  for (const row of file.noted ? rows.map((one) => partedRow(kind, one)) : rows) {
    const [line, cells] = [row.line, tidyCard(kind, row.cells)];
    if (cells.length === 0 && !row.fault) continue;
    const fault = row.fault ?? faultOf(kind, cells);
    const duplicate = !fault && seen.size === seen.add(keyOf(kind, cells)).size;
    if (fault) part.problems.push({ line, message: fault });
    else part.cards.push({ line, cells, ...detailsOf(kind, row), duplicate });
  }
  part.notes.sort((a, b) => a.line - b.line);
  return part;
}

/** Reads a deck file as people save them. A faulty row is reported with its line, and spoils no other. */
export async function readDeckFile(file: DeckFile): Promise<Result<ReadPart[]>> {
  try {
    const notes: LineNote[] = [];
    const reading = readingOf(file, notes);
    const all = await readSheets(reading);
    const sheets = chooseSheets(all, reading);
    const lists = all.slice(0, MAX_LISTS).map((one) => ({ name: one.name, chosen: sheets.includes(one) }));
    const rows = sheets.flatMap((sheet) => sheet.rows);
    // Faulty rows count too, since each is reported.
    limitRows(rows.length);
    // A workbook can repeat one huge string in every cell, so text is counted before anything works on it.
    if (textLength(rows) > MAX_DECK_TEXT + HEADER_ALLOWANCE) return refuse('too-large', deckText.tooMuchText);
    const likely = file.guessKind && !kindNamed(sheets[0]?.name ?? '') ? likelyKind(sheets, file) : file.kind;
    if (likely !== file.kind) return await readDeckFile({ ...file, kind: likely, guessKind: false });

    const parts = CARD_KINDS.map((kind) => {
      const ofKind = sheets.filter(({ name }) => (kindNamed(name) ?? file.kind) === kind);
      return readPart({ kind, cards: [], problems: [], notes: [...notes], lists }, ofKind, file);
    }).filter(({ cards, problems }) => cards.length + problems.length > 0);
    limitRows(sum(parts.map(({ cards }) => cards.length)), MAX_DECK_CARDS);
    return parts.length > 0 ? accept(parts) : refuse('no-cards', text.noCards);
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code, error.message);
    throw error;
  }
}
