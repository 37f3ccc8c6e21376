import { accept } from '@shared/result';
import type { Models } from '../model/models';
import type { Basics, Service } from '../service/service';

/** What the editor asks about a card's note. The notes themselves are saved with the deck. */
export function noteService({ thinker }: Basics, models: () => Promise<Models>): Service {
  const closed = new AbortController();
  return {
    handlers: {
      'decks.readNote': async (cell) => accept(await thinker.run('readNote', cell)),
      async 'decks.widenNote'(request) {
        const { widenWith } = await import('../bots/theory/notes/widen');
        return widenWith(await models(), request, thinker, closed.signal);
      },
    },
    close: () => closed.abort(),
  };
}
