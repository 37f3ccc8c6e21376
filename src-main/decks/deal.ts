import { CARD_KINDS, type CardCounts, type CardKind, type Stock } from '@shared/cards';
import type { Random } from '@shared/random';
import { builtInDeck } from './built-in';

export function buildStock(cardsOf: <Kind extends CardKind>(kind: Kind) => Stock[Kind]): Stock {
  return Object.fromEntries(CARD_KINDS.map((kind) => [kind, cardsOf(kind)])) as unknown as Stock;
}

/** A repeatable deal from the built-in decks, with no memory of earlier games. */
export function dealBuiltIn(needed: CardCounts, random: Random): Stock {
  return buildStock(<Kind extends CardKind>(kind: Kind) => {
    const count = needed[kind] ?? 0;
    return (count === 0 ? [] : random.shuffled<unknown>(builtInDeck(kind)).slice(0, count)) as Stock[Kind];
  });
}
