import { MAX_ENTRIES } from '@shared/games/theory/limits';
import { sameWord } from './match';

/** Each keeps its separator, at the odd places of a split. */
const AT_COMMAS = /(\s*(?:[;，；、]|(?<!\d),|,(?!\d))\s*(?:(?:and\s+)?then\s+|and\s+)?)/i;
const FULL_STOP = /(?:\.{2,9}|[…!?]|(?<!\b(?:mrs?|ms|dr|st|[a-z]))\.)(?:\s+|$)(?:then\s+)?|。/i;
const AT_FULL_STOPS = new RegExp(`(${AT_COMMAS.source.slice(1, -1)}|${FULL_STOP.source})`, 'i');
/** What is said, or typed, in place of a comma. */
const AT_ANY_PAUSE = new RegExp(`(${AT_FULL_STOPS.source.slice(1, -1)}| (?:comma|(?:and )?then|[/|]) )`, 'i');
/** The most pieces that a card's own commas may break it into. */
const MAX_CARD_PIECES = 4;

function split(entry: string, separator: RegExp, imposed: readonly string[]): string[] {
  const parts = entry.split(separator);
  if (parts.length > 2 * MAX_ENTRIES + 1) return [entry];
  const pieces: string[] = [];
  for (let start = 0; start < parts.length;) {
    const joined = (count: number): string => parts.slice(start, start + 2 * count - 1).join('');
    let count = Math.min(MAX_CARD_PIECES, (parts.length - start + 1) / 2);
    const isCard = (card: string): boolean => separator.test(card) && sameWord(joined(count), card);
    while (count > 1 && !imposed.some(isCard)) count--;
    pieces.push(joined(count));
    start += 2 * count;
  }
  // The full stop that ends a sentence is no part of its last entry.
  return pieces
    .map((piece, place) =>
      place > 0 && place === pieces.length - 1 ? piece.replace(/(?<=\p{L}{2})\.$/u, '') : piece,
    )
    .filter(Boolean);
}

/** The entries split at commas and semicolons, and then at full stops too, as dictation writes them. Cards stay whole. */
export function runOnReadings(entries: readonly string[], imposed: readonly string[]): string[][] {
  // Among other entries, "and then… and then…" is a story, which the limit on an entry is there to refuse.
  const separators = [AT_COMMAS, AT_FULL_STOPS, ...(entries.length === 1 ? [AT_ANY_PAUSE] : [])];
  return separators.map((separator) => entries.flatMap((entry) => split(entry, separator, imposed)));
}
