import type { CardKind } from '@shared/cards';
import { MAX_DECK_CARDS } from '@shared/contract/deck-limits';
import type { ReadingHints } from '@shared/contract/decks';
import { deckFileText, deckText } from '@shared/text/decks';

/** A full deck, with room for titles and headers. */
export const MAX_ROWS = MAX_DECK_CARDS + 100;
/** Empty ones count too, so that a file of nothing but separators is refused before it is parsed. */
const MAX_FILE_CELLS = 2_000_000;

export interface DeckFile extends ReadingHints {
  name: string;
  bytes: Buffer;
  /** What the cards are, where the file does not say. */
  kind: CardKind;
  /** Lets a header, or else the file's name, overrule `kind`. */
  guessKind?: boolean;
  /** The keys of the cards that are already in the deck. */
  known?: ReadonlySet<string>;
}

/** A file being read. Every step that guesses owns up to it in a note. */
export type Reading = DeckFile & { note(line: number, message: string): void };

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

export function limitRows(count: number, limit = MAX_ROWS): void {
  if (count > limit) throw new Unreadable('too-large', deckText.tooManyCards);
}

export function limitCells(count: number, limit = MAX_FILE_CELLS): void {
  if (count > limit) throw new Unreadable('too-large', deckFileText.tooManyRows(limit));
}

/** Counts no further than it must, and builds no list of matches. */
export function limitMatches(pattern: RegExp, text: string, limit = MAX_FILE_CELLS): void {
  const finder = new RegExp(pattern, 'g');
  for (let count = 1; finder.test(text); count++) limitCells(count, limit);
}
