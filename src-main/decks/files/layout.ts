import type { CardKind } from '@shared/cards';
import { CELLS } from '@shared/contract/deck-limits';
import type { LineNote } from '@shared/contract/decks';
import { at, range } from '@shared/lists';
import { deckFileText as text } from '@shared/text/decks';
import { cardColumns, holdsCards, isHeader, labelOf, MAX_NAMES } from './labels';
import type { Row } from './sheet';

/** How far down a header is looked for. */
export const HEADER_DEPTH = 8;
const TITLE = /^(?:#+ |\/\/)|:$|\b(?:deck|cards|list|exported|export)\b/i;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const wording = (row: Row): string => filled(row).join(', ');
const hasGapAfter = (rows: Row[], index: number): boolean =>
  (rows[index + 1]?.line ?? 0) > at(rows, index).line + 1;

/** A header below the first row makes titles of the rows above it, so a plain word such as "Card" is not enough. */
function findHeader(rows: Row[], kind: CardKind, notes: LineNote[]): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const index = top.findIndex(({ cells }) => isHeader(cells, kind));
  if (index < 0) return index;
  const row = at(rows, index);
  const labels = filled(row).map((cell) => labelOf(cell, kind));
  if (labels.length > 1) return index;
  // A title such as "Trivia cards" reads like a header, and may have the real one under it.
  const below = top[index + 1];
  const isTitle = TITLE.test(wording(row)) || hasGapAfter(rows, index);
  if (below && isHeader(below.cells, kind) && (isTitle || filled(below).length > 1)) return index + 1;
  if (index === 0) return index;

  const first = wording(at(rows, 0));
  const underTitle = index === 1 && (at(labels, 0).certain || first.split(' ').length > 1);
  const setApart =
    range(index).some((above) => hasGapAfter(rows, above)) && (index === 1 || at(labels, 0).certain);
  if (underTitle || setApart || TITLE.test(first)) return index;
  notes.push({ line: row.line, message: text.maybeHeader(wording(row)) });
  return -1;
}

/** With no header to mark where the cards begin, a title must both read like one and stand apart. */
function countTitles(rows: Row[], kind: CardKind, notes: LineNote[]): number {
  const [first, ...rest] = rows.slice(0, HEADER_DEPTH);
  if (!first || rest.length === 0 || filled(first).length > 1) return 0;
  const comments = rows.findIndex((row) => !/^(?:#+ |\/\/ )/.test(wording(row)));
  if (comments > 0) return comments;

  const standsApart = hasGapAfter(rows, 0) && !(rows.length > 2 && hasGapAfter(rows, 1));
  const isNarrower = CELLS[kind].max > 1 && rest.every((row) => filled(row).length > 1);
  const readsLikeOne = TITLE.test(wording(first));
  if ([standsApart, isNarrower, readsLikeOne].filter(Boolean).length > 1) return 1;
  if (standsApart || isNarrower || readsLikeOne)
    notes.push({ line: first.line, message: text.maybeTitle(wording(first)) });
  return 0;
}

/** A table that starts in its second or third column. */
function withoutMargin(rows: Row[]): Row[] {
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return margin > 0 ? rows.map((row) => ({ ...row, cells: row.cells.slice(margin) })) : rows;
}

function underHeader(header: Row, body: Row[], kind: CardKind, notes: LineNote[]): Row[] {
  const names = header.cells.slice(0, MAX_NAMES);
  const labels = names.map((cell) => labelOf(cell, kind));
  const named = cardColumns(labels, kind, CELLS[kind].max === 1);
  if (named.length === 0) return withoutMargin(body);
  names.forEach((name, place) => {
    if (name && !named.includes(place)) notes.push({ line: header.line, message: text.column(name) });
  });
  // "Keywords" may stand over several columns. An unnamed one before the first name is a row number.
  const firstNamed = labels.findIndex(holdsCards);
  const isUnnamed = (place: number): boolean => place > firstNamed && !names[place];
  return body.map((row) => ({
    ...row,
    cells: [
      ...named.map((place) => row.cells[place] ?? ''),
      ...row.cells.filter((_, place) => isUnnamed(place)),
    ],
  }));
}

/** The rows that are cards, without any title, header or column of remarks. Whatever is left out gets a note. */
export function cardRows(
  rows: Row[],
  kind: CardKind,
  hasHeader: boolean | undefined,
  notes: LineNote[],
): Row[] {
  if (rows.length === 0 || hasHeader === false) return withoutMargin(rows);
  const headerAt = hasHeader ? 0 : findHeader(rows, kind, notes);
  const titles = rows.slice(0, headerAt < 0 ? countTitles(rows, kind, notes) : headerAt);
  for (const title of titles) notes.push({ line: title.line, message: text.title(wording(title)) });
  if (headerAt < 0) return withoutMargin(rows.slice(titles.length));

  const header = at(rows, headerAt);
  notes.push({ line: header.line, message: text.header(wording(header)) });
  return underHeader(header, rows.slice(headerAt + 1), kind, notes);
}
