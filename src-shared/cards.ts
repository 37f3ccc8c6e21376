export const CARD_KINDS = ['headline', 'trivia', 'conspiracy', 'accomplice', 'culprit'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export const MAX_CARD_TEXT = 120;
export const MAX_ANSWERS = 6;
export const MAX_KEYWORDS = 6;

/** `verb` is the base form and `verbs` the third person; `past` is also the participle. */
export const WORD_ROLES = [
  'noun',
  'plural',
  'verb',
  'verbs',
  'past',
  'gerund',
  'adjective',
  'preposition',
  'intransitive',
] as const;
export type WordRole = (typeof WORD_ROLES)[number];

export const STARS = [
  'dozen',
  'brief',
  'epic',
  'rhyme',
  'alliteration',
  'echo',
  'early',
  'late',
  'colour',
  'number',
  'phrase',
  'tiny',
  'giant',
  'no-e',
  'dovetail',
] as const;
export type Star = (typeof STARS)[number];

export interface HeadlineCard {
  text: string;
  /** A player's own card has them only where they were given. */
  roles?: WordRole[];
}

export interface TriviaCard {
  answers: string[];
}

export interface ConspiracyCard {
  title: string;
  keywords: string[];
}

export interface AccompliceFace {
  text: string;
  star?: Star;
  /** Dealt with a `rhyme` star, so that the rules need no dictionary and a save outlives any change to it. */
  rhymes?: string[];
}

export interface AccompliceCard {
  faces: AccompliceFace[];
}

export interface CulpritCard {
  text: string;
}

/** Word cards by kind: whole decks, or the part of them that one game is dealt. */
export interface Stock {
  headline: HeadlineCard[];
  trivia: TriviaCard[];
  conspiracy: ConspiracyCard[];
  accomplice: AccompliceCard[];
  culprit: CulpritCard[];
}

export type CardCounts = Partial<Record<CardKind, number>>;
