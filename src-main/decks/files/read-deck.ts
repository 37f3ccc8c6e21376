import { extname } from 'node:path';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import { MAX_DECK_CARDS, MAX_DECK_FILE_BYTES, MAX_DECK_TEXT } from '@shared/contract/deck-limits';
import type { LineNote, ReadingHints, ReadPart } from '@shared/contract/decks';
import { sum } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { deckFileText as text, deckText } from '@shared/text/decks';
import { faultOf, keyOf, textLength, tidyCard } from '../card-rules';
import { decode } from './decode';
import { readDelimited } from './delimited';
import { readJson } from './json';
import { kindHeaded, kindNamed } from './labels';
import { cardRows, HEADER_DEPTH } from './layout';
import { MAX_ROWS, Unreadable, type Sheet } from './sheet';

const HEADER_ALLOWANCE = 1000;
const SIGNATURES = { zip: '504b0304', oldOffice: 'd0cf11e0' };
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
async function readSheets({ name, bytes, kind, separator }: DeckFile): Promise<Sheet[]> {
  if (bytes.length > MAX_DECK_FILE_BYTES) throw new Unreadable('too-large', text.tooLarge);
  const signature = bytes.toString('hex', 0, 4);
  if (signature === SIGNATURES.oldOffice) throw new Unreadable('unreadable', text.oldWorkbook);
  if (signature === SIGNATURES.zip) return (await import('./workbook')).readWorkbook(bytes, kind);

  const extension = extname(name).slice(1).toLowerCase();
  const notes: LineNote[] = [];
  const source = decode(bytes, notes);
  if (/^jsonl?$/.test(extension) || (!separator && JSON_START.test(source)))
    return readJson(source, kind).map((sheet) => ({ ...sheet, notes: [...notes] }));
  return [{ rows: readDelimited(source, { kind, extension, separator }, notes), notes }];
}

function likelyKind([sheet]: Sheet[], { name, kind }: DeckFile): CardKind {
  const top = sheet && !sheet.onlyCards ? sheet.rows.slice(0, HEADER_DEPTH) : [];
  const headers = top.filter(({ cells }, index) => index === 0 || cells.filter(Boolean).length > 1);
  const clues = [...headers.map(({ cells }) => kindHeaded(cells)), ...name.split(/\P{L}+/u).map(kindNamed)];
  return clues.find(Boolean) ?? kind;
}

function readPart(kind: CardKind, sheets: Sheet[], { header, known }: DeckFile): ReadPart {
  const part: ReadPart = { kind, cards: [], problems: [], notes: sheets.flatMap(({ notes }) => notes) };
  const rows = sheets.flatMap((sheet) =>
    sheet.onlyCards ? sheet.rows : cardRows(sheet.rows, kind, header, part.notes),
  );

  const seen = new Set(known);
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
    const sheets = await readSheets(file);
    const rows = sheets.flatMap((sheet) => sheet.rows);
    // Faulty rows count too, since each is reported.
    if (rows.length > MAX_ROWS) return refuse('too-large', deckText.tooManyCards);
    // A workbook can repeat one huge string in every cell, so text is counted before anything works on it.
    if (textLength(rows) > MAX_DECK_TEXT + HEADER_ALLOWANCE) return refuse('too-large', deckText.tooMuchText);
    const likely = file.guessKind && !sheets[0]?.kind ? likelyKind(sheets, file) : file.kind;
    if (likely !== file.kind) return await readDeckFile({ ...file, kind: likely, guessKind: false });

    const parts = CARD_KINDS.flatMap((kind) => {
      const ofKind = sheets.filter((sheet) => (sheet.kind ?? file.kind) === kind);
      return ofKind.length > 0 ? readPart(kind, ofKind, file) : [];
    }).filter(({ cards, problems }) => cards.length + problems.length > 0);

    if (sum(parts.map(({ cards }) => cards.length)) > MAX_DECK_CARDS)
      return refuse('too-large', deckText.tooManyCards);
    return parts.length > 0 ? accept(parts) : refuse('no-cards', text.noCards);
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code, error.message);
    throw error;
  }
}
