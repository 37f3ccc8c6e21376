import { z } from 'zod';
import { idSchema, type OwnCard } from './decks';
import { MAX_SUBJECT, MAX_WRITTEN_CARDS } from './deck-limits';
import { modelNameSchema } from './models';

/** A model's run at a deck. Each card is saved in the deck before it is listed here. */
export interface DeckWriting {
  /** Tells one run from the next. */
  run: string;
  deck: string;
  subject: string;
  /** What the model takes the subject to mean, once it has said. */
  meaning?: string;
  model: string;
  wanted: number;
  /** As they were written, whatever has become of them since. */
  cards: OwnCard[];
  /** `dry`: the model has nothing new to say. */
  state: 'writing' | 'done' | 'stopped' | 'dry' | 'failed';
  /** Why it failed. */
  problem?: string;
}

const oneDeck = z.object({ id: idSchema });

export const deckWritingParams = {
  'decks.write': oneDeck.extend({
    subject: z.string().max(MAX_SUBJECT),
    model: modelNameSchema,
    count: z.int().min(1).max(MAX_WRITTEN_CARDS),
  }),
  'decks.writing': oneDeck,
  'decks.stopWriting': oneDeck,
};

export interface DeckWritingReplies {
  /** Replies as the run begins. It goes on whether or not a screen is watching. */
  'decks.write': DeckWriting;
  /** The deck's latest run since the app was started. */
  'decks.writing': DeckWriting | null;
  /** Replies once nothing more will be saved. */
  'decks.stopWriting': DeckWriting | null;
}

export interface DeckWritingEvents {
  deckWriting: DeckWriting;
}
