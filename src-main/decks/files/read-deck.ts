import { extname } from 'node:path';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import { MAX_DECK_CARDS, MAX_DECK_FILE_BYTES, MAX_DECK_TEXT, MAX_LISTS } from '@shared/contract/deck-limits';
import type { LineNote, ReadingHints, ReadPart } from '@shared/contract/decks';
import { range, sum } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { deckFileText as text, deckText } from '@shared/text/decks';
import { faultOf, keyOf, textLength, tidyCard } from '../card-rules';
import { chooseSheets } from './choose-sheets';
import { guessColumns, isNumbered, isWrapped, widthOf } from './columns';
import { decode } from './decode';
import { readDelimited } from './delimited';
import { readJson } from './json';
import { HEADER_DEPTH, kindHeaded, kindNamed } from './labels';
import { splitSheet } from './layout';
import { MAX_FILE_CELLS, MAX_ROWS, Unreadable, type Row, type Sheet } from './sheet';

const HEADER_ALLOWANCE = 1000;
/** How other formats begin. */
const NOT_TEXT =
  /^\s*(?:%PDF-|\{\\rtf|<\?xml|<!doctype html|<html|.PNG|GIF8[79]a)|(?:[^\P{Cc}\t-\r].{0,19}?){8}/iu;
const GRID = { rows: 6, columns: 40, letters: 60 };
/** "[Redacted]" may be the first card of a plain list. */
const JSON_START = /^(?:```\w*\n)?\s*(?:\{\s*"|\[\s*["[{])/;

export interface DeckFile extends ReadingHints {
  name: string;
  bytes: Buffer;
  /** What the cards are, where the file does not say. */
  kind: CardKind;
  /** Lets a header, or else the file's name, overrule `kind`. */
  guessKind?: boolean;
  /** The keys of the cards that are already in the deck. */
  known?: ReadonlySet<string>;
}

/** A file's contents say more than its name: a ".csv" may be a renamed workbook. */
async function readSheets(file: DeckFile, notes: LineNote[]): Promise<Sheet[]> {
  const { name, bytes, kind, separator } = file;
  if (bytes.length > MAX_DECK_FILE_BYTES) throw new Unreadable('too-large', text.tooLarge);
  const start = bytes.toString('latin1', 0, 200);
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw new Unreadable('unreadable', text.oldWorkbook);
  if (/^PK.*mimetype.*opendocument/s.test(start)) throw new Unreadable('unreadable', text.openDocument);
  if (start.startsWith('PK\x03\x04')) return (await import('./workbook')).readWorkbook(bytes);

  const extension = extname(name).slice(1).toLowerCase();
  const source = decode(bytes, file.encoding, notes);
  if (NOT_TEXT.test(source.slice(0, 4096))) throw new Unreadable('unreadable', text.notText);
  if (/^jsonl?$/.test(extension) || (!separator && JSON_START.test(source))) return readJson(source, kind);
  return [{ name: '', rows: readDelimited(source, { kind, extension, separator }, notes) }];
}

function likelyKind([sheet]: Sheet[], { name, kind }: DeckFile): CardKind {
  const top = sheet && sheet.header === undefined ? sheet.rows.slice(0, HEADER_DEPTH) : [];
  const headers = top.filter(({ cells }, index) => index === 0 || cells.filter(Boolean).length > 1);
  const clues = [...headers.map(({ cells }) => kindHeaded(cells)), ...name.split(/\P{L}+/u).map(kindNamed)];
  return clues.find(Boolean) ?? kind;
}

/** A row for each card, from the columns that were asked for or seem right. The first sheet is shown as the grid. */
function cardRows(sheet: Sheet, hints: ReadingHints, part: ReadPart): Row[] {
  const { kind, notes } = part;
  const { header, body } = splitSheet(sheet, kind, hints.header, notes);
  const columns = hints.columns?.map((number) => number - 1) ?? guessColumns(header, body, kind);
  const width = widthOf(body);
  if (width * body.length > MAX_FILE_CELLS)
    throw new Unreadable('too-large', text.tooManyRows(MAX_FILE_CELLS));
  const rows = body.map((row) =>
    row.isCard ? row : { ...row, cells: columns.map((at) => row.cells[at] ?? '') },
  );
  const isPlain = !hints.columns && sheet.header === undefined && !header?.cells[1] && !isNumbered(body);
  const each = hints.each ?? (isPlain && isWrapped(body, kind));

  const line = (header ?? body[0])?.line ?? 1;
  const used = new Set(columns);
  for (const place of hints.columns ? [] : range(width))
    if (!used.has(place) && body.some(({ cells, isCard }) => cells[place] && !isCard))
      notes.push({ line, message: text.column(header?.cells[place] || String(place + 1)) });
  if (each && !hints.each) notes.push({ line, message: text.eachCell });

  const cut = ({ cells }: Row): string[] =>
    cells.slice(0, GRID.columns).map((cell) => cell.slice(0, GRID.letters));
  const shown = { header: header ? cut(header) : null, rows: body.slice(0, GRID.rows).map(cut) };
  part.grid ??= { ...shown, columns: columns.filter((place) => place >= 0).map((place) => place + 1), each };
  return each ? rows.flatMap((row) => row.cells.map((cell) => ({ ...row, cells: [cell] }))) : rows;
}

function readPart(part: ReadPart, sheets: Sheet[], file: DeckFile): ReadPart {
  const { kind } = part;
  const rows = sheets.flatMap((sheet) => cardRows(sheet, file, part));

  const seen = new Set(file.known);
  for (const { line, cells: read, fault: ofFormat } of rows) {
    const cells = tidyCard(kind, read);
    if (cells.length === 0 && !ofFormat) continue;
    const fault = ofFormat ?? faultOf(kind, cells);
    if (fault) {
      part.problems.push({ line, message: fault });
      continue;
    }
    const key = keyOf(kind, cells);
    part.cards.push({ line, cells, duplicate: seen.has(key) });
    seen.add(key);
  }
  part.notes.sort((a, b) => a.line - b.line);
  return part;
}

/** Reads a deck file as people save them. A faulty row is reported with its line, and spoils no other. */
export async function readDeckFile(file: DeckFile): Promise<Result<ReadPart[]>> {
  try {
    const notes: LineNote[] = [];
    const all = await readSheets(file, notes);
    const sheets = chooseSheets(all, file.kind, file.lists, notes);
    const lists = all
      .slice(0, MAX_LISTS)
      .map(({ name }) => ({ name, chosen: sheets.some((sheet) => sheet.name === name) }));
    const rows = sheets.flatMap((sheet) => sheet.rows);
    // Faulty rows count too, since each is reported.
    if (rows.length > MAX_ROWS) return refuse('too-large', deckText.tooManyCards);
    // A workbook can repeat one huge string in every cell, so text is counted before anything works on it.
    if (textLength(rows) > MAX_DECK_TEXT + HEADER_ALLOWANCE) return refuse('too-large', deckText.tooMuchText);
    const likely = file.guessKind && !sheets[0]?.kind ? likelyKind(sheets, file) : file.kind;
    if (likely !== file.kind) return await readDeckFile({ ...file, kind: likely, guessKind: false });

    const parts = CARD_KINDS.flatMap((kind) => {
      const ofKind = sheets.filter((sheet) => (sheet.kind ?? file.kind) === kind);
      return ofKind.length > 0
        ? readPart({ kind, cards: [], problems: [], notes: [...notes], lists }, ofKind, file)
        : [];
    }).filter(({ cards, problems }) => cards.length + problems.length > 0);

    if (sum(parts.map(({ cards }) => cards.length)) > MAX_DECK_CARDS)
      return refuse('too-large', deckText.tooManyCards);
    return parts.length > 0 ? accept(parts) : refuse('no-cards', text.noCards);
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code, error.message);
    throw error;
  }
}
