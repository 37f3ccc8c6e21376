import type { CardKind } from '@shared/cards';
import { CELLS, type Separator } from '@shared/contract/deck-limits';
import type { LineNote } from '@shared/contract/decks';
import { deckFileText as text } from '@shared/text/decks';
import { isNumbered, isWrapped } from './columns';
import { HEADER_DEPTH, isHeader } from './labels';
import { Unreadable } from './sheet';

export const SIGNS = { tab: '\t', semicolon: ';', comma: ',' } as const;
type Sign = keyof typeof SIGNS;
const SIGN_NAMES = Object.keys(SIGNS) as Sign[];

/** A card's line is far shorter, and the rest of a huge one tells nothing new. */
const LONGEST_LINE = 2000;
const QUOTED_CELL = /(?<=^|[,;\t] ?)"(?:[^"]|"")*"(?= *(?:[,;\t]|$))/g;

interface Line {
  line: number;
  raw: string;
  /** With each quoted cell reduced to its quotes. */
  bare: string;
}

/** Punctuation has a space after it, or digits on both sides. A separator mostly has neither. */
const isTight = (bare: string, sign: string): boolean =>
  new RegExp(`\\D${sign}(?! )|${sign}(?! |\\d{3}(?!\\d))|"" *${sign}|${sign} *""`).test(bare);

function forOneCell(lines: Line[], kind: CardKind, notes: LineNote[]): Separator {
  for (const name of ['semicolon', 'comma'] as const) {
    const sign = SIGNS[name];
    const columns = new RegExp(`""${sign} ?""`);
    const rows = lines.map(({ line, bare }) => ({
      line,
      cells: bare.split(sign).map((cell) => cell.trim()),
    }));
    const hasCells = isNumbered(rows) || isNumbered(rows.slice(1)) || isWrapped(rows, kind);
    if (hasCells || lines.some(({ bare }) => columns.test(bare))) return name;
    const [first] = lines;
    if (first && lines.length > 2 && lines.every(({ bare }) => isTight(bare, sign)))
      notes.push({ line: first.line, message: text.looksLikeColumns });
  }
  return 'tab';
}

function forSeveralCells(lines: Line[], kind: CardKind, extension: string, notes: LineNote[]): Separator {
  const evidence = (name: Sign) => {
    const holders = lines.filter(({ bare }) => bare.includes(SIGNS[name]));
    const tight = holders.filter(({ bare }) => isTight(bare, SIGNS[name])).length;
    return {
      name,
      first: holders[0]?.line ?? 1,
      holders: holders.length,
      tight,
      score: holders.length + tight,
    };
  };
  const [semicolons, commas] = [evidence('semicolon'), evidence('comma')];
  const best = semicolons.score > commas.score ? semicolons : commas;
  const tabs = lines.filter(({ bare }) => /\S *\t\s*\S/.test(bare)).length;
  if (best.score === 0 || 2 * tabs >= best.holders || (tabs > 0 && best.tight <= tabs)) return 'tab';
  if (semicolons.score === commas.score) throw new Unreadable('ambiguous', text.twoSeparators, best.first);

  const couldBeProse = 2 * best.tight <= best.holders && CELLS[kind].min === 1;
  if (!couldBeProse) return best.name;
  const splits =
    extension !== 'tsv' && (2 * best.holders > lines.length || (extension === 'csv' && best === commas));
  notes.push({ line: best.first, message: splits ? text.commaSplit : text.commaKept });
  return splits ? best.name : 'tab';
}

/** Works out what separates a file's cells. Its extension is weak evidence: a ".csv" may well have semicolons. */
export function findSeparator(
  texts: string[],
  kind: CardKind,
  extension: string,
  notes: LineNote[],
): Separator {
  const lines = texts.flatMap((whole, index) => {
    const raw = whole.slice(0, LONGEST_LINE).trim();
    return /[^\s,;]/.test(raw) ? { line: index + 1, raw, bare: raw.replace(QUOTED_CELL, '""') } : [];
  });
  for (const { raw } of lines.slice(0, HEADER_DEPTH)) {
    const ofHeader = SIGN_NAMES.find((name) => {
      const cells = raw.split(SIGNS[name]);
      return cells.filter(Boolean).length > 1 && isHeader(cells, kind);
    });
    if (ofHeader) return ofHeader;
  }
  return CELLS[kind].max === 1
    ? forOneCell(lines, kind, notes)
    : forSeveralCells(lines, kind, extension, notes);
}
