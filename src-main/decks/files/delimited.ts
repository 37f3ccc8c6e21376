import { CsvError, parse } from 'csv-parse/sync';
import { CELLS, MAX_DECK_CARDS } from '@shared/contract/deck-limits';
import { deckFileText as text } from '@shared/text/decks';
import { tidyCell } from '../card-rules';
import { unguardFormula } from './formula-guard';
import { bareItems } from './plain-list';
import { findSeparator, SIGNS } from './separator';
import { limitMatches, limitRows, MAX_ROWS, Unreadable, type Reading, type Row } from './sheet';

const MAX_LINE_LENGTH = 100_000;
const MAX_LINES = 4 * MAX_DECK_CARDS;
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
function closeUpQuotes(source: string, delimiter: string): string {
  const [sign, quoted] = [delimiter.replace(/\W/, '\\$&'), '"(?:[^"\n]|""){0,1000}"'];
  return source.replace(new RegExp(`(?<=^|${sign})[ \u00a0]*(${quoted})[ \u00a0]*(?=${sign}|$)`, 'gm'), '$1');
}

function parseRows(source: string, delimiter: string, { note }: Reading): Row[] {
  const rows: Row[] = [];
  let line = 1;
  const take = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map((cell) => unguardFormula(tidyCell(cell)));
    if (lines > line) note(line, text.joinedLines);
    if (cells.some(Boolean)) limitRows(rows.push({ line, cells }));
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

export function readDelimited(source: string, reading: Reading): Row[] {
  limitMatches(/\n/, source, MAX_LINES);
  limitMatches(/[,;\t|]/, source);
  let lines = source.split('\n').map((line) => (isBlank(line) || CODE_FENCE.test(line) ? '' : line));
  const endless = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (endless >= 0) throw new Unreadable('too-large', text.lineTooLong(MAX_LINE_LENGTH), endless + 1);
  // Cells may run over several lines, so this only spares the parser a hopeless file.
  limitRows(lines.filter(Boolean).length, 1.5 * MAX_ROWS);

  const declared = /^"?sep=(.)"?[\s,;]*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  lines = bareItems(lines, reading);

  const followsFile = declared && !reading.separator && CELLS[reading.kind].max > 1;
  const delimiter = followsFile ? declared : SIGNS[reading.separator ?? findSeparator(lines, reading)];
  if (delimiter !== ',' && delimiter !== ';') lines = withoutPadding(lines);
  return parseRows(closeUpQuotes(lines.join('\n'), delimiter), delimiter, reading);
}
