import type { DeckChoice } from '@shared/contract/decks';
import { parse } from '@shared/validation';
import { Dealer } from '../decks/dealer';
import { DeckStore } from '../decks/deck-store';
import { inlineLibrary, type Library } from '../decks/library';
import { games } from '../games/registry';
import type { Basics, Handlers, Service } from '../service/service';
import type { Notify } from '../storage/disk';

/** Where the work on own decks is done. */
export type OpenLibrary = (home: string, notify: Notify) => Library;

const pack = (cards: string | unknown[]): string =>
  typeof cards === 'string' ? cards : JSON.stringify(cards);

export function deckService(
  { home, notify, settings }: Basics,
  openLibrary?: OpenLibrary,
): Service & { dealer: Dealer; library: Library } {
  const store = new DeckStore(home, notify);
  // Work that touches no own deck is too little to start a thread for.
  const here = inlineLibrary(store);
  const library = openLibrary?.(home, notify) ?? here;
  const libraryFor = (decks: DeckChoice | undefined): Library => (decks?.own.length ? library : here);
  const dealer = new Dealer(home, notify, libraryFor, () => settings.current.family);

  const handlers: Handlers = {
    'decks.list': () => {
      const ids = store.ids();
      return (ids.ok && ids.value.length > 0 ? library : here).run('list', null);
    },
    'decks.open': (params) => library.run('open', params),
    'decks.create': ({ name, cards }) => library.run('create', { name, packed: pack(cards) }),
    'decks.edit': ({ id, name, cards }) => library.run('edit', { id, name, packed: pack(cards) }),
    'decks.delete': async ({ id }) => {
      const deleted = await library.run('delete', { id });
      if (deleted.ok) dealer.forget(id);
      return deleted;
    },
    'decks.read': (params) => library.run('read', params),
    'decks.export': (params) => library.run('export', params),
    'decks.supply': ({ game, seatCount, options, decks }) => {
      const checked = parse(games[game].schemas.options, options);
      if (!checked.ok) return checked;
      const needed = games[game].cardsNeeded(seatCount, checked.value);
      return libraryFor(decks).run('supply', { needed, decks, family: settings.current.family });
    },
  };
  return { handlers, dealer, library, close: () => library.close() };
}
