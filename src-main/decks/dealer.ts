import { join } from 'node:path';
import { z } from 'zod';
import type { Stock } from '@shared/cards';
import type { DeckChoice } from '@shared/contract/decks';
import type { TableNotes } from '@shared/knowledge';
import { accept, type Result } from '@shared/result';
import type { Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';
import type { Library } from './library';
import type { Mix, Used } from './mix';

const usedSchema = z.record(z.string(), z.array(z.number()));

export interface Order extends Omit<Mix, 'used' | 'family'> {
  /** A seeded table must get the same cards whatever was played before. */
  repeatable: boolean;
  /** A lesson or a daily challenge, whose cards no setting may change. */
  isFixed?: boolean;
}

/** Deals word cards so that none comes back in a later game until its deck is used up. */
export class Dealer {
  /** Kept by this thread alone, since a lock only keeps other processes out. */
  private readonly used: JsonFile<Used>;

  constructor(
    home: string,
    notify: Notify,
    private readonly libraryFor: (decks: DeckChoice | undefined) => Library,
    private readonly isFamily = (): boolean => false,
  ) {
    this.used = new JsonFile(
      join(home, 'used-cards.json'),
      { version: 1, schema: usedSchema, empty: {} },
      notify,
    );
  }

  async deal({ repeatable, isFixed, ...order }: Order): Promise<Result<Stock>> {
    const before = repeatable ? {} : this.used.read();
    const family = !isFixed && this.isFamily();
    const dealt = await this.libraryFor(order.decks).run('deal', { ...order, family, used: before });
    if (!dealt.ok) return dealt;
    const { stock, used } = dealt.value;
    // Forgetting a deal is better than refusing a game, so a failure here is let go.
    if (!repeatable && Object.keys(used).length > 0) this.used.update((stored) => ({ ...stored, ...used }));
    return accept(stock);
  }

  /** What a table with these cards keeps of its decks' notes. */
  async notesFor(decks: DeckChoice | undefined, stock: Stock): Promise<TableNotes | undefined> {
    const found = await this.libraryFor(decks).run('notes', { ids: decks?.own ?? [], stock });
    return found.ok ? found.value : undefined;
  }

  forget(deckId: string): void {
    const isOthers = ([pile]: [string, unknown]): boolean => !pile.startsWith(`${deckId}/`);
    this.used.update((used) => Object.fromEntries(Object.entries(used).filter(isOthers)));
  }
}
