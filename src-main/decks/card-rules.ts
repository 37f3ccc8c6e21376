import { MAX_CARD_TEXT, type CardKind, type Stock } from '@shared/cards';
import { CELLS, MAX_LINK, MAX_LINKS, MAX_NOTE, MAX_TYPED_TEXT } from '@shared/contract/deck-limits';
import type { CellNote, OwnCard } from '@shared/contract/decks';
import { at, sum } from '@shared/lists';
import { deckText } from '@shared/text/decks';
import { sameWord } from '../games/theory/match';
import { readList } from '../games/theory/read-list';

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
/** Control characters and the marks that reorder text. Joiners stay, since emoji and some scripts need them. */
const INVISIBLE =
  /[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]/gu;
const ALREADY_TIDY = /^[!-~]+(?: [!-~]+)*$/;
/** Sorting a run of accents takes time with the square of its length, and no card has room for this many. */
const PILE_OF_ACCENTS = /\p{Mn}{128}/u;

/** A cell as a card shows it: on one line, with single spaces and nothing invisible. */
export function tidyCell(text: string): string {
  if (text.length <= MAX_CARD_TEXT && ALREADY_TIDY.test(text)) return text;
  const plain = text
    .replace(TERMINAL_COLOUR, '')
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim();
  // What composing could not bring down to a card's length is left as it is, for `faultOf` to refuse.
  return plain.length > MAX_TYPED_TEXT || PILE_OF_ACCENTS.test(plain) ? plain : plain.normalize('NFC');
}

/** Drops empty cells, except that a conspiracy's first keyword may not become its title. */
export function tidyCard(kind: CardKind, cells: readonly string[]): string[] {
  const tidied = cells.map(tidyCell);
  const filled = tidied.filter(Boolean);
  return kind === 'conspiracy' && filled.length > 0 && !tidied[0] ? ['', ...filled] : filled;
}

/** Composing can lengthen a text, and a pair of surrogates must not be cut in two. */
const tidyWithin = (text: string, most: number): string =>
  tidyCell(tidyCell(text.slice(0, MAX_TYPED_TEXT)).slice(0, most));

/** A note as the bots get it, and within its limits. */
export const tidyNote = ({ note = '', links = [] }: CellNote): CellNote => ({
  note: tidyWithin(note, MAX_NOTE),
  links: [...new Set(links.slice(0, MAX_LINKS).map((link) => tidyWithin(link, MAX_LINK)))].filter(Boolean),
});

/** Whether Crazy Theory reads a line that holds just this text as naming it. One that starts with a letter it always does. */
function canBeListed(text: string): boolean {
  if (/^\p{L}/u.test(text) && /[a-z]/i.test(text)) return true;
  const [entry, ...more] = readList(text, [text]);
  return entry === text && more.length === 0 && sameWord(text, text);
}

const FIRST_LISTED_CELL: Partial<Record<CardKind, number>> = { conspiracy: 1, accomplice: 0, culprit: 0 };

/** Why a tidied card cannot be dealt, if it cannot. */
export function faultOf(kind: CardKind, cells: readonly string[]): string | undefined {
  if (cells.length > CELLS[kind].max) return deckText.tooManyCells(kind, cells.length);
  if (cells[0] === '') return deckText.noTitle;
  if (cells.length < CELLS[kind].min) return deckText.noKeyword;
  for (const text of cells) {
    // A character is at most two code units, so a huge cell need not be counted.
    const length = text.length > MAX_CARD_TEXT && text.length < 10_000 ? [...text].length : text.length;
    if (length > MAX_CARD_TEXT) return deckText.tooLong(text, length);
  }
  const unlistable = cells.slice(FIRST_LISTED_CELL[kind] ?? cells.length).find((text) => !canBeListed(text));
  return unlistable === undefined ? undefined : deckText.unplayable(unlistable);
}

/** Equal for duplicates: cards that differ only in case, or in the order of their answers, faces or keywords. */
export function keyOf(kind: CardKind, cells: readonly string[]): string {
  const lower = cells.map((text) => text.toLowerCase().replaceAll('’', "'"));
  const title = kind === 'conspiracy' ? lower.splice(0, 1) : [];
  return [kind, ...title, ...lower.sort()].join('\n');
}

const lengthOf = (texts: readonly string[]): number => sum(texts.map((text) => text.length));
/** A link is counted with the comma and space that an export puts after it. */
const noteLength = ({ note = '', links = [] }: CellNote): number =>
  note.length + lengthOf(links) + 2 * links.length;

export const textLength = (cards: readonly Pick<OwnCard, 'cells' | 'notes'>[]): number =>
  sum(cards.map(({ cells, notes = [] }) => lengthOf(cells) + sum(notes.map(noteLength))));

type Card<Kind extends CardKind> = Stock[Kind][number];

const SHAPES: {
  [Kind in CardKind]: { card(cells: string[]): Card<Kind>; cells(card: Card<Kind>): string[] };
} = {
  headline: { card: (cells) => ({ text: at(cells, 0) }), cells: ({ text }) => [text] },
  trivia: { card: (answers) => ({ answers }), cells: ({ answers }) => answers },
  conspiracy: {
    card: (cells) => ({ title: at(cells, 0), keywords: cells.slice(1) }),
    cells: ({ title, keywords }) => [title, ...keywords],
  },
  accomplice: {
    card: (cells) => ({ faces: cells.map((text) => ({ text })) }),
    cells: ({ faces }) => faces.map(({ text }) => text),
  },
  culprit: { card: (cells) => ({ text: at(cells, 0) }), cells: ({ text }) => [text] },
};

export const cardFrom = <Kind extends CardKind>(kind: Kind, cells: string[]): Card<Kind> =>
  SHAPES[kind].card(cells);

export const cellsOf = <Kind extends CardKind>(kind: Kind, card: Card<Kind>): string[] =>
  SHAPES[kind].cells(card);
