import { z } from 'zod';
import { CARD_KINDS, type Stock } from '@shared/cards';
import type { CheckedParams } from '@shared/contract';
import { ownCardsSchema, type DeckSummary } from '@shared/contract/decks';
import { range } from '@shared/lists';
import { accept, type Result } from '@shared/result';
import { parse } from '@shared/validation';
import { parseJson } from '../storage/json-file';
import type { DeckStore } from './deck-store';
import { mixStock, type Mix } from './mix';
import { sourcesFor, type Demand } from './piles';
import type { ReviewedDeck } from './review';
import { notesFor } from './table-notes';

const SAMPLES = 3;

const givenSchema = z.object({ cards: ownCardsSchema });
const unpack = (packed: string) => parse(givenSchema, { cards: parseJson(packed) });

function summarise(id: string, { deck, counts, playable }: ReviewedDeck): DeckSummary {
  const ofEachKind = (place: number) =>
    CARD_KINDS.flatMap((kind) => playable[kind][place]?.slice(0, 1).map((text) => ({ kind, text })) ?? []);
  return { id, name: deck.name, counts, samples: range(SAMPLES).flatMap(ofEachKind).slice(0, SAMPLES) };
}

/** The parsers and writers are imported when first needed, so that they cost nothing at launch. */
const jobsOn = (store: DeckStore) => ({
  list(_nothing: null) {
    const ids = store.ids();
    if (!ids.ok) return ids;
    const decks = ids.value.flatMap((id) => {
      const opened = store.open(id);
      return opened.ok ? summarise(id, opened.value) : [];
    });
    return accept(decks.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id)));
  },
  open({ id }: CheckedParams<'decks.open'>) {
    const opened = store.open(id);
    return opened.ok ? accept({ deck: opened.value.deck, review: opened.value.review }) : opened;
  },
  create({ name, packed }: { name: string; packed: string }) {
    const given = unpack(packed);
    return given.ok ? store.create(name, given.value.cards) : given;
  },
  edit({ id, name, packed }: { id: string; name?: string; packed: string }) {
    const given = unpack(packed);
    const edited = given.ok ? store.edit(id, name, given.value.cards) : given;
    return edited.ok ? accept(edited.value.review) : edited;
  },
  delete: ({ id }: CheckedParams<'decks.delete'>) => store.delete(id),
  async read({ base64, into, ...request }: CheckedParams<'decks.read'>) {
    const { readDeckFile } = await import('./files/read-deck');
    const target = into === undefined ? undefined : store.open(into);
    const known = target?.ok ? target.value.keys : undefined;
    return readDeckFile({ ...request, bytes: Buffer.from(base64, 'base64'), known });
  },
  async export({ id, format, kind, notes }: CheckedParams<'decks.export'>) {
    const { writeDeckFile } = await import('./files/write-deck');
    const opened = store.open(id);
    if (!opened.ok) return opened;
    const { playable, details } = opened.value;
    const file = await writeDeckFile(playable, format, kind, notes ? details : undefined);
    return file.ok ? accept(file.value.toString('base64')) : file;
  },
  supply: (demand: Demand) => accept(sourcesFor(demand, store).map(({ supply }) => supply)),
  deal: (mix: Mix) => mixStock(mix, store),
  notes({ ids, stock }: { ids: string[]; stock: Stock }) {
    const decks = [...new Set(ids)]
      .map((id) => store.open(id))
      .flatMap((deck) => (deck.ok ? deck.value : []));
    return accept(notesFor(decks, stock));
  },
});

type Jobs = ReturnType<typeof jobsOn>;
export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

/** All work whose cost grows with the player's decks. What goes in and out is plain JSON. */
export interface Library {
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
  /** Lets work that has begun finish. */
  close(): Promise<void>;
}

/** Works on the calling thread. */
export function inlineLibrary(store: DeckStore): Library {
  const jobs = jobsOn(store) as Record<JobName, (input: unknown) => Result<unknown> | Promise<unknown>>;
  return { run: (async (name, input) => jobs[name](input)) as Library['run'], async close() {} };
}
