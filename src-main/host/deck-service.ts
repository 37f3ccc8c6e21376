import { CARD_KINDS } from '@shared/cards';
import type { DeckSummary } from '@shared/contract/decks';
import { range } from '@shared/lists';
import { accept } from '@shared/result';
import { parse } from '@shared/validation';
import { games } from '../games/registry';
import type { Basics, Handlers, Service } from '../service/service';
import { Dealer } from '../decks/dealer';
import { DeckStore } from '../decks/deck-store';
import { sourcesFor } from '../decks/piles';
import type { ReviewedDeck } from '../decks/review';

const SAMPLES = 3;

function summarise(id: string, { deck, counts, playable }: ReviewedDeck): DeckSummary {
  const ofEachKind = (place: number) =>
    CARD_KINDS.flatMap((kind) => playable[kind][place]?.slice(0, 1).map((text) => ({ kind, text })) ?? []);
  return { id, name: deck.name, counts, samples: range(SAMPLES).flatMap(ofEachKind).slice(0, SAMPLES) };
}

export function deckService({ home, notify }: Basics): Service & { dealer: Dealer } {
  const store = new DeckStore(home, notify);
  const dealer = new Dealer(home, notify, store);

  // The parsers and writers are imported when first needed, so that they cost nothing at launch.
  const handlers: Handlers = {
    'decks.list': () => {
      const ids = store.ids();
      if (!ids.ok) return ids;
      const decks = ids.value.flatMap((id) => {
        const opened = store.open(id);
        return opened.ok ? summarise(id, opened.value) : [];
      });
      return accept(decks.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id)));
    },
    'decks.open': ({ id }) => {
      const opened = store.open(id);
      return opened.ok ? accept({ deck: opened.value.deck, review: opened.value.review }) : opened;
    },
    'decks.create': ({ name, cards }) => store.create(name, cards),
    'decks.edit': ({ id, name, cards }) => {
      const edited = store.edit(id, name, cards);
      return edited.ok ? accept(edited.value.review) : edited;
    },
    'decks.delete': ({ id }) => {
      const deleted = store.delete(id);
      if (deleted.ok) dealer.forget(id);
      return deleted;
    },
    'decks.read': async ({ base64, into, ...request }) => {
      const { readDeckFile } = await import('../decks/files/read-deck');
      const target = into === undefined ? undefined : store.open(into);
      const known = target?.ok ? target.value.keys : undefined;
      return readDeckFile({ ...request, bytes: Buffer.from(base64, 'base64'), known });
    },
    'decks.export': async ({ id, format, kind }) => {
      const { writeDeckFile } = await import('../decks/files/write-deck');
      const opened = store.open(id);
      const file = opened.ok ? await writeDeckFile(opened.value.playable, format, kind) : opened;
      return file.ok ? accept(file.value.toString('base64')) : file;
    },
    'decks.supply': ({ game, seatCount, options, decks }) => {
      const checked = parse(games[game].schemas.options, options);
      if (!checked.ok) return checked;
      const sources = sourcesFor(games[game].cardsNeeded(seatCount, checked.value), decks, store);
      return accept(sources.map(({ supply }) => supply));
    },
  };
  return { handlers, dealer };
}
