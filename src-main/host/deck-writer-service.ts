import { accept } from '@shared/result';
import type { DeckWriter } from '../deck-writer/writer';
import type { Library } from '../decks/library';
import type { Models } from '../model/models';
import type { Basics, Service } from '../service/service';

/** The writer, with its word data, is loaded when a deck is first written. */
export function deckWriterService(
  { settings, tellHosts }: Basics,
  library: Library,
  models: () => Promise<Models>,
): Service {
  let loaded: Promise<DeckWriter> | undefined;
  async function load(): Promise<DeckWriter> {
    const { DeckWriter } = await import('../deck-writer/writer');
    return new DeckWriter({
      models: await models(),
      open: (id) => library.run('open', { id }),
      add: (id, card) => library.run('edit', { id, packed: JSON.stringify([card]) }),
      isFamily: () => settings.current.family,
      tell: (data) => tellHosts({ event: 'deckWriting', data }),
    });
  }

  return {
    handlers: {
      'decks.write': async (order) => (await (loaded ??= load())).start(order),
      'decks.writing': async ({ id }) => accept((await loaded)?.latestAt(id) ?? null),
      async 'decks.stopWriting'({ id }) {
        const writer = await loaded;
        await writer?.stop(id);
        return accept(writer?.latestAt(id) ?? null);
      },
    },
    close: async () => (await loaded)?.stop(),
  };
}
