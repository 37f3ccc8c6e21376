import { MAX_ANSWERS, MAX_KEYWORDS, type CardKind } from '../cards';

export const MAX_DECK_CARDS = 50_000;
/** With this much text, every export of a deck is still small enough to be read back. */
export const MAX_DECK_TEXT = 4_000_000;
export const MAX_DECK_NAME = 60;
/** The editor keeps text that is too long for a card, so that it can be cut down. */
export const MAX_TYPED_TEXT = 1000;
export const MAX_NOTE = 200;
export const MAX_LINKS = 12;
export const MAX_LINK = 40;
export const MAX_DECK_FILE_BYTES = 16 * 2 ** 20;

export const CELLS: Record<CardKind, { min: number; max: number }> = {
  headline: { min: 1, max: 1 },
  trivia: { min: 1, max: MAX_ANSWERS },
  conspiracy: { min: 2, max: 1 + MAX_KEYWORDS },
  accomplice: { min: 1, max: 2 },
  culprit: { min: 1, max: 1 },
};
export const MAX_CELLS = Math.max(...Object.values(CELLS).map(({ max }) => max));

/** For one run of a model at a deck. */
export const MAX_SUBJECT = 100;
export const MAX_WRITTEN_CARDS = 100;

export const SEPARATORS = ['comma', 'semicolon', 'tab', 'bar', 'none'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Of a file's sheets or JSON lists, this many are offered. */
export const MAX_LISTS = 100;

export const EXPORT_FORMATS = ['xlsx', 'json', 'csv', 'tsv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
