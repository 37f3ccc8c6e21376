import { MAX_ENTRIES } from '@shared/games/theory/limits';
import { breakAtNumbers, withoutMarkers } from './markers';
import { sameWord } from './match';

const MAX_PARTS = 3 * MAX_ENTRIES;

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** Control characters and the marks that reorder text. Joiners stay, since emoji and some scripts need them. */
const INVISIBLE =
  /(?!\t)[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffc]/gu;

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
/** What a keyboard or a paste leaves behind. Elsewhere, "???" may be meant. */
const STRAY_LINE = /^[.,;:。]+$/;
const STRAY_LAST_LINE = /^\p{P}+$/u;

const LINK = new RegExp(
  [
    /<?[-=~–—]{1,9}>{1,9}/u,
    // A bracket that closes a tag or a quotation is no arrow.
    />(?<!<[a-z/!][^<>]{0,200}>)/u,
    /[»›](?<![«‹][^»›]{0,200}.)/u,
    /[\u2190-\u21ff\u2794\u2798-\u27be\u27f0-\u27ff\u2900-\u297f\u2b00-\u2b11\u2b95\u{1f800}-\u{1f8ff}▶►▸＞👉]\ufe0f?/u,
    /(?<!\d)[–—―]|[–—―](?!\d)/u,
    /-{2,}|(?<=^|\s)[-−](?!\d)|[-−](?=\s|$)/u,
    /\t/u,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'iu',
);
const LEFT_OVER_COMMA = /(?<=\p{L})[,;]$/u;
const QUOTED = /^["“„«]\s*([^"“”«»]*?)\s*["”“»]$/;
const PAIR_BREAK = /["”]?\s*[,;/|]\s*(?:then\s+)?["“]?/;

const tidy = (entry: string): string =>
  entry.replace(/\s+/g, ' ').trim().replace(LEFT_OVER_COMMA, '').replace(QUOTED, '$1');

/** "car - plane, plane - fly, fly - carpet" on one line. A lone "New York, New York" stays an entry. */
function unfoldPairs(parts: string[]): string[][] {
  const joints = parts.slice(1, -1).map((part) => part.split(PAIR_BREAK));
  const echoes = joints.filter(([end = '', start = '', ...more]) => !more.length && sameWord(end, start));
  if (echoes.length < 2 || echoes.length * 2 <= joints.length) return [parts];

  const pairs = [[(parts[0] ?? '').replace(/^["“]/, '')]];
  for (const [end = '', ...start] of joints) {
    pairs.at(-1)?.push(end);
    if (start.length > 0) pairs.push([start.join(', ')]);
  }
  pairs.at(-1)?.push((parts.at(-1) ?? '').replace(/["”]\.?$/, ''));
  return pairs.map((pair) => pair.map(tidy).filter(Boolean));
}

/** "car-plane", then "plane-sky": a bare hyphen is a link only where most lines with one join up. */
function spaceHyphenedPairs(lines: string[]): string[] {
  const halves = lines.map((line) => line.split('-'));
  const pairs = halves.filter((parts) => parts.length === 2);
  const joints = pairs.slice(1).filter(([start = ''], index) => sameWord(start, pairs[index]?.[1] ?? ''));
  if (joints.length < 2 || joints.length * 2 < pairs.length) return lines;
  return halves.map((parts) => parts.join(parts.length === 2 ? ' - ' : '-'));
}

const splitLine = (line: string): string[] => line.split(LINK).map(tidy).filter(Boolean);

/**
 * The entries of a list as typed or pasted: by lines, numbered, bulleted, with arrows or dashes, or in pairs.
 * A line that is exactly one of the `imposed` words stays whole, even where that card has a dash or a number in it.
 */
export function readList(
  text: string,
  imposed: readonly string[] = [],
  { eagerNumbers = false } = {},
): string[] {
  const isCard = (line: string): boolean => imposed.some((card) => card.toLowerCase() === line.toLowerCase());
  const lines = text
    .split(LINE_BREAK)
    .map((line) => line.replace(TERMINAL_COLOUR, '').replace(INVISIBLE, '').trim())
    .filter((line) => line !== '' && (isCard(line) || !STRAY_LINE.test(line)))
    .flatMap(breakAtNumbers);
  while (STRAY_LAST_LINE.test(lines.at(-1) ?? '') && !isCard(lines.at(-1) ?? '')) lines.pop();

  const unmarked = withoutMarkers(lines, eagerNumbers);
  // Even in pairs it would be too long, so it is not worth matching a word.
  const parts = unmarked.flatMap(splitLine);
  if (parts.length > MAX_PARTS) return parts;

  const runs = spaceHyphenedPairs(unmarked).flatMap((line, index) => {
    const card = [lines[index] ?? '', line].find(isCard);
    return card === undefined ? unfoldPairs(splitLine(line)) : [[card]];
  });

  const entries: string[] = [];
  for (const run of runs) {
    // A pair opens by repeating the last word. Where it opens on another, the booklet's gaps, both count.
    const repeats = run.length > 1 && sameWord(run[0] ?? '', entries.at(-1) ?? '');
    entries.push(...run.slice(repeats ? 1 : 0));
  }
  return entries;
}
