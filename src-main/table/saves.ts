import { accept, type Result } from '@shared/result';
import { TABLE_VERSION } from '../storage/table-format';
import { atOnce, inSlices, type Slices } from '../storage/slices';
import type { TableStore } from '../storage/table-store';
import { Timeline } from './timeline';

/** A saved game, replayed as far as it is good. */
export interface Save {
  timeline: Timeline;
  /** The file's, when it was read. */
  revision: string;
  isDamaged: boolean;
  isOld: boolean;
}

/** Replays saves, without locking or changing them. */
export class Saves {
  private readonly underWay = new Map<string, Promise<Result<Save>>>();
  /** A replay asks for the same finished game page after page. */
  private lastFinished: Save | null = null;

  constructor(private readonly store: TableStore) {}

  load(id: string): Promise<Result<Save>> {
    const loading =
      this.underWay.get(id) ?? inSlices(this.replay(id)).finally(() => this.underWay.delete(id));
    this.underWay.set(id, loading);
    return loading;
  }

  /** `earlier` is used if the file is still as it was. */
  loadNow(id: string, earlier?: Save): Result<Save> {
    return earlier?.revision === this.store.revisionOf(id) ? accept(earlier) : atOnce(this.replay(id));
  }

  private *replay(id: string): Slices<Result<Save>> {
    const revision = this.store.revisionOf(id);
    if (this.lastFinished?.revision === revision) return accept(this.lastFinished);
    const log = yield* this.store.read(id);
    if (!log.ok) return log;
    const { header, events, damagedLine } = log.value;
    const replayed = yield* Timeline.replaying(log.value);
    if (!replayed.ok) return replayed;
    const timeline = replayed.value;
    const isDamaged = damagedLine !== null || timeline.eventCount < events.length;
    const save = { timeline, revision, isDamaged, isOld: header.version < TABLE_VERSION };
    if (timeline.outcome) this.lastFinished = save;
    return accept(save);
  }
}
