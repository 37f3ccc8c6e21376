import { CELLS } from '@shared/contract/deck-limits';
import { at, range } from '@shared/lists';
import { deckFileText as text } from '@shared/text/decks';
import { isOverIds } from './columns';
import { HEADER_DEPTH, isHeader, labelsOf } from './labels';
import type { Reading, Row, Sheet } from './sheet';

/** What a spreadsheet calls a table, and writes above it. */
const TABLE_NAME = /^(?:(?:table|sheet|tabelle|tableau|tabla|feuille) ?\d{1,2}\b[:\s]*)+$/i;
const TITLE = /^(?:#+ |\/\/)|:$|\b(?:deck|cards|list|exported|export)\b/i;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const wording = (row: Row): string => filled(row).join(', ');
const hasGapAfter = (rows: Row[], index: number): boolean =>
  (rows[index + 1]?.line ?? 0) > at(rows, index).line + 1;

/** A header below the first row makes titles of the rows above it, so a plain word such as "Card" is not enough. */
function findHeader(rows: Row[], { kind, note }: Reading): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const index = top.findIndex(({ cells }) => isHeader(cells, kind));
  if (index < 0) return index;
  const row = at(rows, index);
  const labels = labelsOf(row.cells, kind);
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
  note(row.line, text.maybeHeader(wording(row)));
  return -1;
}

/** With no header to mark where the cards begin, a title must both read like one and stand apart. */
function countTitles(rows: Row[], { kind, note }: Reading): number {
  const [first, ...rest] = rows.slice(0, HEADER_DEPTH);
  if (!first || rest.length === 0 || filled(first).length > 1) return 0;
  const comments = rows.findIndex((row) => !/^(?:#+ |\/\/ )/.test(wording(row)));
  if (comments > 0) return comments;
  if (TABLE_NAME.test(wording(first))) return 1;

  const standsApart = hasGapAfter(rows, 0) && !(rows.length > 2 && hasGapAfter(rows, 1));
  const isNarrower = CELLS[kind].max > 1 && rest.every((row) => filled(row).length > 1);
  const readsLikeOne = TITLE.test(wording(first));
  if ([standsApart, isNarrower, readsLikeOne].filter(Boolean).length > 1) return 1;
  if (standsApart || isNarrower || readsLikeOne) note(first.line, text.maybeTitle(wording(first)));
  return 0;
}

/** Parts a sheet's header from its body, without any title above them. Whatever is left out gets a note. */
export function splitSheet({ rows, header }: Sheet, reading: Reading): { header?: Row; body: Row[] } {
  if (header) return { header, body: rows };
  if (header === null || rows.length === 0 || reading.header === false) return { body: rows };
  const headerAt = reading.header || isOverIds(rows) ? 0 : findHeader(rows, reading);
  const titles = rows.slice(0, headerAt < 0 ? countTitles(rows, reading) : headerAt);
  for (const title of titles) reading.note(title.line, text.title(wording(title)));
  const found = rows[headerAt];
  if (found) reading.note(found.line, text.header(wording(found)));
  return { header: found, body: rows.slice(titles.length + (found ? 1 : 0)) };
}
