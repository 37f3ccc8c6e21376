import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import type { Basics, Service } from '../service/service';
import type { TableRecord } from '../storage/table-format';
import { writeLog } from '../storage/table-log';
import type { TableStore } from '../storage/table-store';
import type { Tables } from '../table/tables';
import { Timeline } from '../table/timeline';
import { Catalogue } from './catalogue';
import { readGameFile } from './transfer';

export function historyService({ home, notify }: Basics, tables: Tables, store: TableStore): Service {
  const catalogue = new Catalogue(home, store, notify);
  store.onShelved = () => void catalogue.refresh().catch(() => {});

  /** A game in progress holds secrets, so only a finished one leaves its table. */
  function fromFinished<T>(id: string, take: (timeline: Timeline, record: TableRecord) => T): Result<T> {
    const log = store.read(id);
    if (!log.ok) return log;
    const timeline = Timeline.replay(log.value);
    if (!timeline.ok) return timeline;
    return timeline.value.outcome
      ? accept(take(timeline.value, log.value))
      : refuse('game-not-over', hostText.gameNotOver);
  }

  return {
    close: () => catalogue.close(),
    handlers: {
      'history.list': async ({ games, skip }) => accept(await catalogue.page(games, skip)),
      'history.keepsake': ({ id }) => fromFinished(id, ({ game, state }) => game.view(state, null)),
      'history.export': ({ id }) => fromFinished(id, (_timeline, record) => writeLog(record)),
      'history.import': ({ name, text }) => {
        const record = readGameFile(text, name);
        if (!record.ok) return record;
        const { id } = record.value.header;
        const created = store.has(id) ? accept(id) : store.create(record.value);
        if (!created.ok) return created;
        return tables.with(id, ({ timeline }) => accept({ id, finished: timeline.outcome !== null }));
      },
    },
  };
}
