import { CARD_KINDS, type CardKind } from '@shared/cards';
import type { CardDetails, Deck, DeckReview } from '@shared/contract/decks';
import { faultOf, keyOf, tidyCard } from './card-rules';
import { detailsOf } from './note-columns';

export type CardsByKind = Record<CardKind, string[][]>;

export const byKind = <T>(make: (kind: CardKind) => T): Record<CardKind, T> =>
  Object.fromEntries(CARD_KINDS.map((kind) => [kind, make(kind)])) as Record<CardKind, T>;

export interface ReviewedDeck {
  deck: Deck;
  review: DeckReview;
  /** The finished cards, tidied, with their duplicates. */
  playable: CardsByKind;
  /** By the very cells of a playable card, its tidied notes and roles, if it has any. */
  details: Map<string[], CardDetails>;
  keys: Set<string>;
  counts: Record<CardKind, number>;
}

export function reviewDeck(deck: Deck): ReviewedDeck {
  const review: DeckReview = { faults: [], duplicates: [] };
  const playable = byKind((): string[][] => []);
  const counts = byKind(() => 0);
  const keys = new Set<string>();
  const details = new Map<string[], CardDetails>();
  for (const card of deck.cards) {
    const { id, kind, cells: typed } = card;
    const cells = tidyCard(kind, typed);
    if (cells.length === 0) continue;
    const fault = faultOf(kind, cells);
    if (fault) {
      review.faults.push([id, fault]);
      continue;
    }
    playable[kind].push(cells);
    if (card.notes ?? card.roles) details.set(cells, detailsOf(kind, card));
    const key = keyOf(kind, cells);
    if (keys.has(key)) review.duplicates.push(id);
    else counts[kind]++;
    keys.add(key);
  }
  return { deck, review, playable, details, keys, counts };
}
