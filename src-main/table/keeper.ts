import { dayOfTable } from '@shared/daily';
import { modelWorkSchema, type KeptWork, type ModelWork, type Writing } from '@shared/model-work';
import type { Result } from '@shared/result';
import type { Keeper } from '../bots/keeper';
import type { TableEvent } from '../storage/table-format';
import type { Timeline } from './timeline';

export interface KeeperTable {
  id: string;
  timeline: Timeline;
  /** The table has closed, or has had words hidden. */
  isStale(): boolean;
  save(event: TableEvent): Result<null>;
  /** There is something new for the screens. */
  changed(): void;
}

export class TableKeeper implements Keeper {
  readonly isDaily: boolean;
  private readonly wasInPlay: boolean;
  private progress: Writing | null = null;

  constructor(private readonly table: KeeperTable) {
    this.isDaily = dayOfTable(table.id) !== undefined;
    this.wasInPlay = !table.timeline.outcome;
  }

  get all(): KeptWork {
    return this.table.timeline.kept.all;
  }

  get isOpen(): boolean {
    const { header, kept } = this.table.timeline;
    return this.wasInPlay || (!header.imported && kept.size > 0);
  }

  get writing(): Writing | null {
    return this.progress;
  }

  set writing(progress: Writing | null) {
    this.progress = progress;
    this.table.changed();
  }

  get(key: string): ModelWork | undefined {
    return this.table.timeline.kept.get(key);
  }

  keep(key: string, given: ModelWork): ModelWork | undefined {
    const { kept } = this.table.timeline;
    const work = modelWorkSchema.safeParse(given).data;
    if (work && !kept.get(key) && !this.table.isStale()) {
      const saved = this.table.save({ type: 'kept', key, work });
      if (saved.ok && work.text) this.table.changed();
    }
    return kept.get(key);
  }
}
