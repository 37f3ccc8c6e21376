import { accept, type Result } from '@shared/result';
import { oneAtATime } from '../service/one-at-a-time';
import type { Service } from '../service/service';
import { inSlices } from '../storage/slices';
import { writingLog } from '../storage/table-log';
import type { TableStore } from '../storage/table-store';
import { withoutNotes } from '../table/knowledge';
import type { Saves } from '../table/saves';
import { notOver, type Tables } from '../table/tables';
import type { Timeline } from '../table/timeline';
import type { Catalogue } from './catalogue';
import { placeFor, readGameFile } from './transfer';

interface HistoryParts {
  tables: Tables;
  store: TableStore;
  saves: Saves;
  catalogue: Catalogue;
}

export function historyService({ tables, store, saves, catalogue }: HistoryParts): Service {
  store.onShelved = () => void catalogue.refresh().catch(() => {});

  /** A game in progress holds secrets, so only a finished one leaves its table. */
  async function fromFinished<T>(
    id: string,
    take: (timeline: Timeline) => T | Promise<T>,
  ): Promise<Result<T>> {
    const save = await saves.load(id);
    if (!save.ok) return save;
    const { timeline } = save.value;
    return timeline.outcome ? accept(await take(timeline)) : notOver;
  }

  /** One at a time, so that two files cannot both find an id free. */
  const inTurn = oneAtATime();

  async function importGame(name: string, text: string): Promise<Result<{ id: string; finished: boolean }>> {
    const read = await inSlices(readGameFile(text, name));
    if (!read.ok) return read;
    const { header, events } = read.value;
    const { id } = await placeFor(read.value, { store, saves });
    const created = await inSlices(store.create({ header: { ...header, id }, events }));
    if (!created.ok) return created;
    return tables.with(id, ({ timeline }) => accept({ id, finished: timeline.outcome !== null }));
  }

  return {
    close: () => catalogue.close(),
    handlers: {
      'history.list': async ({ games, skip }) => accept(await catalogue.page(games, skip)),
      'history.keepsake': ({ id }) => fromFinished(id, ({ game, state }) => game.view(state, null)),
      'history.export': ({ id }) =>
        fromFinished(id, ({ record }) => inSlices(writingLog(withoutNotes(record)))),
      'history.import': ({ name, text }) => inTurn(() => importGame(name, text)),
    },
  };
}
