import { CsvError, parse } from 'csv-parse/sync';
import type { CardKind } from '@shared/cards';
import { CELLS, MAX_DECK_CARDS, type Separator } from '@shared/contract/deck-limits';
import type { LineNote } from '@shared/contract/decks';
import { deckFileText as text, deckText } from '@shared/text/decks';
import { tidyCell } from '../card-rules';
import { unguardFormula } from './formula-guard';
import { bareItems } from './plain-list';
import { findSeparator, SIGNS } from './separator';
import { hasMoreThan, MAX_FILE_CELLS, MAX_ROWS, Unreadable, type Row } from './sheet';

const MAX_LINE_LENGTH = 100_000;
const MAX_LINES = 4 * MAX_DECK_CARDS;
/** The parser needs some separator, and no card can hold this one. */
const NO_SEPARATOR = '\u001f';
const QUOTED_CELL = /(?<=^|[,;\t])[ \u00a0]*("(?:[^"]|""){0,1000}")[ \u00a0]*(?=[,;\t]|$)/g;
const CODE_FENCE = /^```\w*\s*$/;

const isBlank = (line: string): boolean => !/[^\s,;]/.test(line);

/** Where a line is not split at commas, a spreadsheet's empty columns would become part of the card. */
function withoutPadding(lines: string[]): string[] {
  const items = lines.filter((line) => !isBlank(line));
  for (const padding of [/^ *[,;]+/, /(?<![,;])[,;]+ *$/]) {
    const padded = items.filter((line) => padding.test(line)).length;
    if (padded > 1 && 2 * padded > items.length) lines = lines.map((line) => line.replace(padding, ''));
  }
  return lines;
}

/** The parser knows a quoted cell only where no space stands between its quotes and the separators. */
function closeUpQuotes(line: string, delimiter: string): string {
  return line.replace(QUOTED_CELL, (spaced, cell: string, start: number) =>
    [line[start - 1], line[start + spaced.length]].every((edge) => !edge || edge === delimiter)
      ? cell
      : spaced,
  );
}

function parseRows(source: string, delimiter: string, notes: LineNote[]): Row[] {
  const rows: Row[] = [];
  let line = 1;
  const take = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map((cell) => unguardFormula(tidyCell(cell)));
    if (lines > line) notes.push({ line, message: text.joinedLines });
    if (cells.some(Boolean)) rows.push({ line, cells });
    if (rows.length > MAX_ROWS) throw new Unreadable('too-large', deckText.tooManyCards);
    line = lines + 1;
    return null;
  };
  try {
    const lenient = { relax_quotes: true, relax_column_count: true };
    parse(source, { delimiter, record_delimiter: '\n', ...lenient, on_record: take });
  } catch (error) {
    throw error instanceof CsvError ? new Unreadable('ambiguous', text.openQuote, line) : error;
  }
  return rows;
}

export function readDelimited(
  source: string,
  { kind, extension, separator }: { kind: CardKind; extension: string; separator?: Separator },
  notes: LineNote[],
): Row[] {
  if (hasMoreThan(MAX_LINES, /\n/, source)) throw new Unreadable('too-large', text.tooManyRows(MAX_LINES));
  if (hasMoreThan(MAX_FILE_CELLS, /[,;\t]/, source))
    throw new Unreadable('too-large', text.tooManyRows(MAX_FILE_CELLS));
  let lines = source.split('\n').map((line) => (isBlank(line) || CODE_FENCE.test(line) ? '' : line));
  const endless = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (endless >= 0) throw new Unreadable('too-large', text.lineTooLong(MAX_LINE_LENGTH), endless + 1);
  // Cells may run over several lines, so this only spares the parser a hopeless file.
  if (lines.filter(Boolean).length > 1.5 * MAX_ROWS) throw new Unreadable('too-large', deckText.tooManyCards);

  const declared = /^"?sep=(.)"?[\s,;]*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  lines = bareItems(lines, notes);

  const followsFile = declared && !separator && CELLS[kind].max > 1;
  const chosen = followsFile ? undefined : (separator ?? findSeparator(lines, kind, extension, notes));
  const delimiter = chosen === 'none' ? NO_SEPARATOR : chosen ? SIGNS[chosen] : (declared ?? ',');
  if (delimiter !== ',' && delimiter !== ';') lines = withoutPadding(lines);

  return parseRows(lines.map((line) => closeUpQuotes(line, delimiter)).join('\n'), delimiter, notes);
}
