import { z } from 'zod';
import { MAX_CARD_TEXT } from '../../cards';
import type { Direction } from './constants';
import type { ActionOf, Place } from './contract';

const MAX_HEADLINES = 64;
const MAX_CARDS = 6;
/** Room for a card's punctuation. */
const MAX_TEXT = MAX_CARD_TEXT + 4;

export const questionSchema = z.discriminatedUnion('topic', [
  z.object({
    topic: z.literal('rate'),
    /** Each headline is its cards' texts in reading order. A text may end in its punctuation: `Gopher:`. */
    headlines: z.array(z.array(z.string().max(MAX_TEXT)).min(1).max(MAX_CARDS)).max(MAX_HEADLINES),
  }),
  z.object({ topic: z.literal('hint') }),
  z.object({ topic: z.literal('doom') }),
  z.object({ topic: z.literal('verdict') }),
]);
export type Question = z.infer<typeof questionSchema>;

export interface Rating {
  /** From 0 (word salad) to 1 (print it). */
  sense: number;
  /** The chance that it gets a smile, which is never more than its sense. */
  fun?: number;
  reason: string;
  /** Set where a local model was asked. */
  source?: 'model' | 'repaired' | 'builtin';
}

export interface Hint {
  card: 'headline' | 'trivia';
  /** Which of the trivia card's answers names it; absent for a headline card. */
  answer?: number;
  row: number;
  column: number;
  /** The card's text as it would lie. */
  text: string;
  why: string;
  /** The same placement, punctuated and ready to play. */
  action: ActionOf<'place'>;
}

/** A placement after which one of its lines can no longer read. */
export interface Doom {
  card: string;
  /** 0 for a headline card. */
  answer: number;
  place: Place;
  direction: Direction;
}

export interface Article extends Rating {
  /** The headline's id in the view. */
  id: string;
  direction: 'across' | 'down';
  /** The row of an across headline or the column of a down one, counted from 0 at the square's corner. */
  line: number;
  /** The headline as printed, with its punctuation. */
  text: string;
  story: string;
  /** Set where a local model wrote the story, or the witness's words in it. */
  writer?: { model: string; part: 'whole' | 'quote' };
}

export interface Verdict {
  /** The team's score, a whole number from 0 to 100. */
  score: number;
  /** A few words, fit for a rubber stamp. */
  grade: string;
  verdict: string;
  /** The rows from the top, then the columns from the left. */
  articles: Article[];
  /** Which article leads the front page. */
  lead: number;
}

export type Answer =
  | { topic: 'rate'; ratings: Rating[] }
  /** Null where the seat has no card to place. */
  | { topic: 'hint'; hint: Hint | null }
  | { topic: 'doom'; doomed: Doom[] }
  | ({ topic: 'verdict' } & Verdict);
