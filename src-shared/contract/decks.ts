import { z } from 'zod';
import { CARD_KINDS, WORD_ROLES, type CardKind } from '../cards';
import { GAME_IDS } from '../games/types';
import {
  EXPORT_FORMATS,
  MAX_CELLS,
  MAX_DECK_CARDS,
  MAX_DECK_FILE_BYTES,
  MAX_DECK_NAME,
  MAX_DECK_TEXT,
  MAX_LINK,
  MAX_LINKS,
  MAX_LISTS,
  MAX_NOTE,
  MAX_TYPED_TEXT,
  SEPARATORS,
  type Separator,
} from './deck-limits';

/** Which decks are mixed for a table. */
export const deckChoiceSchema = z.object({
  builtIn: z.boolean(),
  own: z.array(z.string().max(64)).max(100),
});
export type DeckChoice = z.output<typeof deckChoiceSchema>;

/** A deck's id becomes a file name. A card's sorts by age. */
export const idSchema = z.string().regex(/^[a-z0-9-]{1,64}$/);
export const deckNameSchema = z.string().max(MAX_DECK_NAME);
const kind = z.enum(CARD_KINDS);

/** What the bots are told about one cell: a player's own words, and what it brings to mind, the best first. */
export const cellNoteSchema = z.object({
  note: z.string().max(MAX_NOTE).optional(),
  links: z.array(z.string().min(1).max(MAX_LINK)).max(MAX_LINKS).optional(),
});
export type CellNote = z.output<typeof cellNoteSchema>;

/** A card as it was typed, which may be unfinished. */
export const ownCardSchema = z.object({
  id: idSchema,
  kind,
  /** By cell. An edit without `notes` or `roles` keeps the card's own, and an empty list clears them. */
  notes: z.array(cellNoteSchema).max(MAX_CELLS).optional(),
  /** A headline's parts of speech. */
  roles: z.array(z.enum(WORD_ROLES)).max(WORD_ROLES.length).optional(),
  // Last, because a torn file's whole cards are known by how they end.
  cells: z.array(z.string().max(MAX_TYPED_TEXT)).max(MAX_CELLS),
});
export type OwnCard = z.output<typeof ownCardSchema>;
export type CardDetails = Pick<OwnCard, 'notes' | 'roles'>;

export interface Deck {
  name: string;
  cards: OwnCard[];
}

export interface DeckSummary {
  id: string;
  name: string;
  /** Of the cards that can be dealt. */
  counts: Record<CardKind, number>;
  samples: { kind: CardKind; text: string }[];
}

/** The cards that are kept but not dealt, by id. */
export interface DeckReview {
  faults: [id: string, reason: string][];
  duplicates: string[];
}

export interface LineNote {
  line: number;
  message: string;
}

/** The cards of one kind in a file. */
export interface ReadPart {
  kind: CardKind;
  cards: ({ line: number; cells: string[]; duplicate: boolean } & CardDetails)[];
  /** Rows that are not cards, and why. */
  problems: LineNote[];
  /** Where the file could be read in two ways, and which was taken. */
  notes: LineNote[];
  /** The file's sheets or JSON lists. */
  lists: { name: string; chosen: boolean }[];
  grid?: FileGrid;
}

/** The top of a file as it stands, and how it was read. */
export interface FileGrid extends Required<Pick<ReadingHints, 'columns' | 'each'>> {
  header: string[] | null;
  rows: string[][];
}

export interface ReadingHints {
  separator?: Separator;
  /** Whether the first row names the columns. */
  header?: boolean;
  encoding?: string;
  /** The columns that make a card, counted from 1, in the card's order. */
  columns?: number[];
  /** Every cell is a card of its own. */
  each?: boolean;
  /** In a card of one cell, what follows a colon is its note. */
  noted?: boolean;
  /** The sheets or JSON lists to read. */
  lists?: string[];
}

/** What the chosen decks hold of a kind that a table needs. */
export interface Supply {
  kind: CardKind;
  need: number;
  have: number;
  own: number;
  duplicates: number;
  duplicateSamples: string[];
  /** The chosen decks have none, so the built-in deck stands in. */
  borrowed: boolean;
}

const oneDeck = z.object({ id: idSchema });
export const ownCardsSchema = z.array(ownCardSchema).max(MAX_DECK_CARDS);
/** Room for the most text with every character escaped, and for each card's id and kind. */
const MAX_PACKED_LENGTH = 6 * MAX_DECK_TEXT + 150 * MAX_DECK_CARDS;
/** `OwnCard[]`, which the decks' thread checks, or its JSON, which reaches that thread much faster. */
const cards = z
  .union([z.string().max(MAX_PACKED_LENGTH), z.array(z.unknown()).max(MAX_DECK_CARDS)])
  .default([]);

export const deckParams = {
  'decks.list': z.object({}),
  'decks.open': oneDeck,
  'decks.create': z.object({ name: deckNameSchema, cards }),
  'decks.edit': oneDeck.extend({ name: deckNameSchema.optional(), cards }),
  'decks.delete': oneDeck,
  'decks.read': z.object({
    name: z.string().max(300),
    base64: z.string().max(4 * Math.ceil(MAX_DECK_FILE_BYTES / 3)),
    kind,
    guessKind: z.boolean().optional(),
    into: idSchema.optional(),
    separator: z.enum(SEPARATORS).optional(),
    header: z.boolean().optional(),
    encoding: z.string().max(40).optional(),
    columns: z.array(z.int().min(1)).max(100).optional(),
    each: z.boolean().optional(),
    noted: z.boolean().optional(),
    lists: z.array(z.string().max(1000)).max(MAX_LISTS).optional(),
  }),
  'decks.export': oneDeck.extend({
    format: z.enum(EXPORT_FORMATS),
    kind: kind.optional(),
    notes: z.boolean().optional(),
  }),
  'decks.supply': z.object({
    game: z.enum(GAME_IDS),
    seatCount: z.int().min(0).max(99),
    options: z.record(z.string(), z.unknown()),
    decks: deckChoiceSchema.optional(),
  }),
};

export interface DeckReplies {
  'decks.list': DeckSummary[];
  'decks.open': { deck: Deck; review: DeckReview };
  'decks.create': { id: string };
  /** Each card replaces the one with its id, and a blank one removes it, so an edit may safely be sent twice. */
  'decks.edit': DeckReview;
  'decks.delete': null;
  /** Saves nothing. `kind` is for a file that does not say what it holds; `into` counts that deck's cards as seen. */
  'decks.read': ReadPart[];
  /** The file in base64. */
  'decks.export': string;
  'decks.supply': Supply[];
}
