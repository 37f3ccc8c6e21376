import { CELLS, type Separator } from '@shared/contract/deck-limits';
import { deckFileText as text } from '@shared/text/decks';
import { isNumbered, isOverIds, isWrapped } from './columns';
import { HEADER_DEPTH, isHeader } from './labels';
import { Unreadable, type Reading } from './sheet';

/** The parser needs some separator even for none, and no card can hold this one. */
export const SIGNS = { tab: '\t', semicolon: ';', comma: ',', bar: '|', none: '\u001f' } as const;

/** A card's line is far shorter, and the rest of a huge one tells nothing new. */
const LONGEST_LINE = 2000;
const QUOTED_CELL = /(?<=^|[,;\t] ?)"(?:[^"]|"")*"(?= *(?:[,;\t]|$))/g;

/** `bare` has each quoted cell reduced to its quotes. */
type Line = { line: number; raw: string; bare: string };

/** Punctuation has a space after it, or digits on both sides. A separator mostly has neither. */
const isTight = (bare: string, sign: string): boolean =>
  new RegExp(`\\D${sign}(?! )|${sign}(?! |\\d{3}(?!\\d))|"" *${sign}|${sign} *""`).test(bare);

function forOneCell(lines: Line[], { kind, note }: Reading): Separator {
  for (const name of ['semicolon', 'comma'] as const) {
    const sign = SIGNS[name];
    const rows = lines.map(({ line, bare }) => ({ line, cells: bare.split(sign).map((one) => one.trim()) }));
    const hasQuotedCells = lines.some(({ bare }) => new RegExp(`""${sign} ?""`).test(bare));
    if (hasQuotedCells || isNumbered(rows) || isOverIds(rows) || isWrapped(rows, kind)) return name;
    const areAllSplit = rows.length > 1 && rows.every(({ cells }) => cells[0] && cells[1]);
    const doubtful = rows.find(({ cells }) => areAllSplit || cells.filter(Boolean).length > 2);
    if (doubtful) note(doubtful.line, text.keptWhole);
  }
  return 'tab';
}

function forSeveralCells(lines: Line[], { name: file, kind, note }: Reading): Separator {
  const evidence = (name: 'semicolon' | 'comma') => {
    const held = lines.filter(({ bare }) => bare.includes(SIGNS[name]));
    const tight = held.filter(({ bare }) => isTight(bare, SIGNS[name])).length;
    return { name, first: held[0]?.line ?? 1, holders: held.length, tight, score: held.length + tight };
  };
  const [semicolons, commas] = [evidence('semicolon'), evidence('comma')];
  const best = semicolons.score > commas.score ? semicolons : commas;
  const tabs = lines.filter(({ bare }) => /\S *\t\s*\S/.test(bare)).length;
  if (best.score === 0 || 2 * tabs >= best.holders || (tabs > 0 && best.tight <= tabs)) return 'tab';
  if (semicolons.score === commas.score) throw new Unreadable('ambiguous', text.twoSeparators, best.first);

  const couldBeProse = 2 * best.tight <= best.holders && CELLS[kind].min === 1;
  if (!couldBeProse) return best.name;
  const isCsv = /\.csv$/i.test(file) && best === commas;
  const splits = isCsv || (2 * best.holders > lines.length && !/\.tsv$/i.test(file));
  note(best.first, splits ? text.commaSplit : text.commaKept);
  return splits ? best.name : 'tab';
}

/** Works out what separates a file's cells. Its extension is weak evidence: a ".csv" may well have semicolons. */
export function findSeparator(texts: string[], reading: Reading): Separator {
  const lines = texts.flatMap((whole, index) => {
    const raw = whole.slice(0, LONGEST_LINE).trim();
    return /[^\s,;]/.test(raw) ? { line: index + 1, raw, bare: raw.replace(QUOTED_CELL, '""') } : [];
  });
  for (const { raw } of lines.slice(0, HEADER_DEPTH))
    for (const name of ['tab', 'semicolon', 'comma', 'bar'] as const) {
      const cells = raw.split(SIGNS[name]);
      if (cells.filter(Boolean).length > 1 && isHeader(cells, reading.kind)) return name;
    }
  const bars = CELLS[reading.kind].min > 1 ? /\|/ : /\|.*\|/;
  if (lines.every(({ bare }) => bars.test(bare) && !/[,;\t]/.test(bare))) return 'bar';
  return CELLS[reading.kind].max > 1 ? forSeveralCells(lines, reading) : forOneCell(lines, reading);
}
