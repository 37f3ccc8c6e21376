import { notedCells, notesOf, splitNote, takesNote } from '@shared/card-notes';
import { WORD_ROLES, type CardKind } from '@shared/cards';
import { cellNoteSchema, type CardDetails, type CellNote } from '@shared/contract/decks';
import { noteText } from '@shared/text/card-notes';
import { tidyCell, tidyNote } from './card-rules';

// Part of the file format. A plain "Notes" column is not for the bots, and a reader that knows no notes leaves these out.
const NAME = /^bot (note|tags) ([1-7])$/;
const ROLES = 'bot roles';
const BETWEEN_LINKS = '; ';

type Details = ReadonlyMap<string[], CardDetails> | undefined;

/** A card's notes and roles, by the name of their column. */
function columnsOf({ notes = [], roles }: CardDetails = {}): Record<string, string> {
  const columns = notes.flatMap(({ note, links }, place) => [
    [`bot note ${place + 1}`, note],
    [`bot tags ${place + 1}`, links?.join(BETWEEN_LINKS)],
  ]);
  return Object.fromEntries([...columns, [ROLES, roles?.join(' ')]].filter(([, text]) => text));
}

/** A table of cards with a column more for each that any card fills. */
export function withNoteColumns(
  header: string[],
  cards: string[][],
  details: Details,
): { header: string[]; rows: string[][] } {
  const filled = cards.map((cells) => columnsOf(details?.get(cells)));
  const rank = (name: string): string => `${name.slice(-1)}${name}`;
  const names = [...new Set(filled.flatMap(Object.keys))].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  if (names.length === 0) return { header, rows: cards };
  const rows = cards.map((cells, index) => [
    ...header.map((_, place) => cells[place] ?? ''),
    ...names.map((name) => filled[index]?.[name] ?? ''),
  ]);
  return { header: [...header, ...names], rows };
}

/** A list of cells, or an object by column for a card that has notes or roles. */
export function cardAsJson(header: string[], cells: string[], details: Details): string {
  const noted = columnsOf(details?.get(cells));
  if (Object.keys(noted).length === 0) return JSON.stringify(cells);
  return JSON.stringify({
    ...Object.fromEntries(cells.map((text, place) => [header[place], text])),
    ...noted,
  });
}

const nameOf = (cell: string): string => cell.trim().toLowerCase();

export const isNoteColumn = (name = ''): boolean => NAME.test(nameOf(name)) || nameOf(name) === ROLES;

/**
 * Reads the notes of a row's `chosen` columns. A note's number counts along the `usual` columns, so that it stays
 * with its cell whichever are chosen.
 */
export function noteReader(header: string[] = [], usual: number[], chosen: number[]) {
  const hasNotes = header.some(isNoteColumn);
  const places = new Map(header.map((name, place) => [nameOf(name), place]));
  return ({ cells, isCard }: { cells: string[]; isCard?: boolean }): CardDetails & { fault?: string } => {
    if (!hasNotes || isCard) return {};
    const under = (name: string): string => cells[places.get(name) ?? -1] ?? '';
    const notes = chosen.map((column): CellNote => {
      const number = usual.indexOf(column) + 1;
      return {
        note: under(`bot note ${number}`),
        links: under(`bot tags ${number}`).split(';').map(tidyCell).filter(Boolean),
      };
    });
    if (!notes.every((note) => cellNoteSchema.safeParse(note).success)) return { fault: noteText.tooLong };
    const roles = under(ROLES)
      .toLowerCase()
      .split(/[ ,;]+/);
    return { notes, roles: WORD_ROLES.filter((role) => roles.includes(role)) };
  };
}

/** A line such as "Derek: my uncle", read as a card with a note. */
export function partedRow<Row extends { cells: string[] }>(kind: CardKind, row: Row): Row & CardDetails {
  const split = takesNote(kind, 0) && row.cells.length === 1 && splitNote(row.cells.join());
  return split ? { ...row, cells: [split.text], notes: [{ note: split.note }] } : row;
}

/** A card's notes and roles as they are dealt and exported: tidied, and beside the cells that are not empty. */
export function detailsOf(kind: CardKind, card: CardDetails & { cells: string[] }): CardDetails {
  if (kind === 'headline') return card.roles?.length ? { roles: card.roles } : {};
  if (!card.notes) return {};
  const filled = notedCells(card).filter(({ text }) => tidyCell(text));
  const notes = notesOf(filled.map((cell, place) => (takesNote(kind, place) ? tidyNote(cell) : {})));
  return notes.length > 0 ? { notes } : {};
}
