import { z } from 'zod';
import { MAX_ANSWERS, type WordRole } from '../../cards';
import type { GameTypes, Seat, Viewer } from '../types';
import type { Answer, Question } from './advice';
import {
  DEFAULT_SIZE,
  DIRECTIONS,
  MARKS,
  MAX_STORY_LENGTH,
  MAX_UNFILED_STORIES,
  SIZES,
  STANCES,
  type Direction,
  type Mark,
} from './constants';

const stance = z.enum(STANCES).default('kept');

export const optionsSchema = z.strictObject({
  size: z.literal(SIZES).default(DEFAULT_SIZE),
  /** Suggestion one: cards of one kind never touch. */
  checkerboard: stance,
  /** Suggestion two: a card that was played is not moved, renamed or removed. */
  permanence: stance,
  /** Suggestion three: a challenged headline gets its story, or its card is taken back. */
  sense: stance,
});
export type ScorpionOptions = z.infer<typeof optionsSchema>;

const coordinate = z.int32();
const place = z.strictObject({ row: coordinate, column: coordinate });
const card = z.string().max(8);
const headline = z.string().max(80);
const answer = z
  .int()
  .min(0)
  .max(MAX_ANSWERS - 1);
const marks = z.array(z.enum(MARKS).nullable()).max(Math.max(...SIZES) - 1);
/** For each card of a headline, whether its leading article is left out. */
const omitted = z.array(z.boolean()).max(Math.max(...SIZES));
const story = z.string().max(MAX_STORY_LENGTH);

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('place'),
    card,
    place,
    /** Which answer names a trivia card. */
    answer: answer.optional(),
    /** All the marks of each headline that runs through the new card. Left out, earlier marks stay. */
    punctuation: z.strictObject({ across: marks.optional(), down: marks.optional() }).optional(),
    /** Likewise, the articles that each of them leaves out. */
    omitted: z.strictObject({ across: omitted.optional(), down: omitted.optional() }).optional(),
    /** Both are a bot's or the editor's, so they leave alone whatever a person has settled. */
    suggested: z.boolean().optional(),
    /** Another seat's card, which set up a headline that this one finishes. */
    finishes: card.optional(),
  }),
  z.strictObject({ type: z.literal('move'), card, place }),
  z.strictObject({ type: z.literal('rename'), card, answer }),
  z.strictObject({ type: z.literal('remove'), card }),
  z.strictObject({ type: z.literal('punctuate'), headline, marks, omitted: omitted.optional() }),
  z.strictObject({ type: z.literal('ask'), headline }),
  /** A story of null was told aloud. */
  z.strictObject({ type: z.literal('tell'), headline, story: story.nullable() }),
  z.strictObject({ type: z.literal('takeBack') }),
  z.strictObject({ type: z.literal('decline') }),
]);
export type ScorpionAction = z.infer<typeof actionSchema>;
export type ActionOf<Type extends ScorpionAction['type']> = Extract<ScorpionAction, { type: Type }>;

/** Its headline is known by one card and a direction, which still find it once it has grown. */
const unfiledStory = z.strictObject({ card, direction: z.enum(DIRECTIONS), story });
export type UnfiledStory = z.infer<typeof unfiledStory>;

/** The card that a player holds up, or the story that they have begun. */
export const draftSchema = z.strictObject({
  card: card.optional(),
  answer: answer.optional(),
  /** Where it is aimed, waiting to be confirmed. */
  place: place.optional(),
  story: story.optional(),
  /** Stories begun unasked. */
  unfiled: z.array(unfiledStory).max(MAX_UNFILED_STORIES).optional(),
});
export type ScorpionDraft = z.infer<typeof draftSchema>;

/** Rows grow downwards and columns to the right. The square floats, so both may be negative. */
export interface Place {
  row: number;
  column: number;
}

export interface LegalPlace extends Place {
  /** The card would touch one of its own kind. Listed only where the checkerboard is breakable. */
  breaksCheckerboard: boolean;
}

export interface Card {
  id: string;
  kind: 'headline' | 'trivia';
  /** A trivia card's answers, or a headline card's one text. */
  faces: string[];
  /** Only the built-in headline cards have them. */
  roles?: WordRole[];
}

export interface HandCard extends Card {
  /** Empty where the other card has to go first. */
  places: LegalPlace[];
}

export interface PlacedCard extends Card, Place {
  /** Which face is its name; 0 for a headline card. */
  answer: number;
  /** That face. */
  text: string;
  /** Who last placed, moved or renamed it. */
  by: Seat;
  /** When they did: a later card has a higher number. */
  order: number;
  /** The id of the card whose headline it was laid to finish. */
  finishes?: string;
}

/** An unbroken line of two or more cards, in reading order. */
export interface Run {
  /** Changes whenever the cards or their names do. */
  id: string;
  direction: Direction;
  cards: PlacedCard[];
}

export interface Story {
  by: Seat;
  /** Null where it was told aloud. */
  text: string | null;
}

/** A typed story whose headline has since grown or changed. */
export interface EarlierStory extends Story {
  /** The id and the text of the headline that it was told about. */
  id: string;
  headline: string;
  text: string;
}

/** How a line is set in type. None of it changes the cards, or the line that crosses this one. */
export interface Styling {
  /** One for each gap between two cards. */
  marks: (Mark | null)[];
  /** For each card, whether its leading article is left out. */
  omitted: boolean[];
}

export interface Headline extends Run, Styling {
  /** For each gap, whether a person settled it, with a mark or without. Only a person changes those. */
  fixed: boolean[];
  /** Likewise for each card's article. */
  fixedArticles: boolean[];
  /** Capitalised and punctuated. */
  text: string;
  /** Who placed its latest card. */
  author: Seat;
  /** The partner's card that set it up, where its latest card was laid to finish it. */
  setUp: PlacedCard | null;
  story: Story | null;
  /** The stories of the headlines that this one grew from, oldest first. */
  earlier: EarlierStory[];
  /** Asking for its story now would let its author take the card back. */
  challengeable: boolean;
}

/** Play waits until the author answers with `tell`, or with what the two flags allow. */
export interface StoryRequest {
  headline: string;
  by: Seat;
  author: Seat;
  canTakeBack: boolean;
  canDecline: boolean;
}

export interface Rework {
  moves: LegalPlace[];
  removable: boolean;
}

export interface Placement {
  card: string;
  answer: number;
  place: Place;
}

/** `place` and `story` are due. Under `place` and `watch` a seat may also punctuate, ask and tell. */
export type PromptKind = 'place' | 'story' | 'watch';

export interface ScorpionView {
  seat: Viewer;
  /** What this view's seat is asked; null for the public. */
  asked: PromptKind | null;
  seatCount: number;
  options: ScorpionOptions;
  /** From 1. */
  turn: number;
  /** Whose hand is on show. */
  mover: Seat;
  finished: boolean;
  hand: HandCard[];
  grid: PlacedCard[];
  /** Those across from the top, then those down from the left. */
  headlines: Headline[];
  /** Stories whose headline was taken apart, so that none has taken its place. */
  looseStories: EarlierStory[];
  request: StoryRequest | null;
  /** By card id. Empty unless the seat is asked to place and permanence is breakable. */
  reworks: Record<string, Rework>;
  /** What was taken back after a challenge this turn. Legal to repeat, but a bot should not. */
  takenBack: Placement[];
  stock: Record<Card['kind'], number>;
}

export interface ScorpionTypes extends GameTypes {
  options: ScorpionOptions;
  action: ScorpionAction;
  view: ScorpionView;
  draft: ScorpionDraft;
  feedback: null;
  question: Question;
  answer: Answer;
}
