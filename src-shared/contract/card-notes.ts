import { z } from 'zod';
import { MAX_TYPED_TEXT } from './deck-limits';
import { cellNoteSchema } from './decks';
import { modelNameSchema } from './models';

const notedCell = cellNoteSchema.extend({ text: z.string().max(MAX_TYPED_TEXT) });

/** What the bots make of a cell's note. */
export interface NoteReading {
  /** The note's own words that they link through. */
  words: string[];
  /** Those of its words and links that they recognise, but cannot or will not say. */
  unsaid: string[];
}

export const noteParams = {
  'decks.readNote': notedCell,
  'decks.widenNote': notedCell.extend({ model: modelNameSchema }),
};

export interface NoteReplies {
  'decks.readNote': NoteReading;
  /** The cell's links with the model's new ones after them. Saves nothing. */
  'decks.widenNote': string[];
}
