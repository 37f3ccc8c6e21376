import { join } from 'node:path';
import { z } from 'zod';
import { CARD_KINDS, type CardCounts, type CardKind, type Stock } from '@shared/cards';
import type { DeckChoice } from '@shared/contract/decks';
import { seedFrom, type Random } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { deckText } from '@shared/text/decks';
import type { Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';
import { builtInDeck } from './built-in';
import { buildStock } from './deal';

const usedSchema = z.partialRecord(z.enum(CARD_KINDS), z.array(z.number()));

const fingerprint = (card: unknown): number => seedFrom(JSON.stringify(card));

export interface Order {
  needed: CardCounts;
  decks: DeckChoice | undefined;
  random: Random;
  /** A seeded table must get the same cards whatever was played before. */
  repeatable: boolean;
}

/** Deals word cards so that none comes back in a later game until its deck is used up. */
export class Dealer {
  private readonly used: JsonFile<z.output<typeof usedSchema>>;

  constructor(home: string, notify: Notify) {
    this.used = new JsonFile(
      join(home, 'used-cards.json'),
      { version: 1, schema: usedSchema, empty: {} },
      notify,
    );
  }

  deal({ needed, random, repeatable }: Order): Result<Stock> {
    const kinds = CARD_KINDS.filter((kind) => needed[kind]);
    for (const kind of kinds) {
      const [have, need] = [builtInDeck(kind).length, needed[kind] ?? 0];
      if (have < need) return refuse('deck-too-small', deckText.tooSmall(kind, have, need));
    }
    const used = repeatable ? {} : { ...this.used.read() };
    const stock = buildStock(<Kind extends CardKind>(kind: Kind) => {
      const count = needed[kind];
      if (!count) return [] as Stock[Kind];
      const seen = new Set(used[kind]);
      const deck = random.shuffled<unknown>(builtInDeck(kind));
      const fresh = deck.filter((card) => !seen.has(fingerprint(card))).slice(0, count);
      const again = deck.filter((card) => seen.has(fingerprint(card))).slice(0, count - fresh.length);
      const hand = [...fresh, ...again];
      used[kind] = [...(again.length > 0 ? [] : seen), ...hand.map(fingerprint)];
      return hand as Stock[Kind];
    });
    // Forgetting a deal is better than refusing a game, so a failure here is let go.
    if (!repeatable && kinds.length > 0) this.used.update(() => used);
    return accept(stock);
  }
}
