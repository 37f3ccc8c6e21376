import type { CardKind } from '@shared/cards';
import { MAX_DECK_CARDS } from '@shared/contract/deck-limits';
import { deckFileText } from '@shared/text/decks';

/** A full deck, with room for titles and headers. */
export const MAX_ROWS = MAX_DECK_CARDS + 100;
/** Empty ones count too, so that a file of nothing but separators is refused before it is parsed. */
export const MAX_FILE_CELLS = 2_000_000;

export interface Row {
  line: number;
  cells: string[];
  /** Why the row cannot be a card, where only its format can tell. */
  fault?: string;
  /** It does not stand under the header, as a plain text among JSON objects. */
  isCard?: boolean;
}

/** What every format is read into: its rows that are not blank. */
export interface Sheet {
  /** A worksheet's name, or the path of a JSON list. */
  name: string;
  rows: Row[];
  /** Where the file says what its cards are. */
  kind?: CardKind;
  /** Set where the format leaves no doubt, and null if it has none. */
  header?: Row | null;
}

/** Ends the reading of a file from deep inside a parser's callbacks. `readDeckFile` turns it into a refusal. */
export class Unreadable extends Error {
  constructor(
    readonly code: 'too-large' | 'unreadable' | 'ambiguous',
    message: string,
    line?: number,
  ) {
    super(line === undefined ? message : deckFileText.onLine(line, message));
  }
}

/** Counts no further than it must, and builds no list of matches. */
export function hasMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  const finder = new RegExp(pattern, 'g');
  for (let count = 0; count <= limit; count++) if (!finder.test(text)) return false;
  return true;
}
