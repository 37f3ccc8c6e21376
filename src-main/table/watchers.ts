import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Seat, Viewer } from '@shared/games/types';

export interface Watcher {
  viewer: Viewer;
  isTelevision: boolean;
  send(snapshot: TableSnapshot): void;
}

/** The screens at one table. */
export class Watchers extends Set<Watcher> {
  get hasTelevision(): boolean {
    return [...this].some((watcher) => watcher.isTelevision);
  }

  get seats(): Set<Seat> {
    return new Set([...this].flatMap((watcher) => watcher.viewer ?? []));
  }

  /** Makes one snapshot for each viewer, however many screens share it. */
  tell(snapshotFor: (viewer: Viewer) => TableSnapshot, only?: Seat): void {
    const snapshots = new Map<Viewer, TableSnapshot>();
    for (const watcher of [...this].filter(({ viewer }) => only === undefined || viewer === only)) {
      // An earlier watcher may have ended this one's watch.
      if (!this.has(watcher)) continue;
      const snapshot = snapshots.get(watcher.viewer) ?? snapshotFor(watcher.viewer);
      snapshots.set(watcher.viewer, snapshot);
      watcher.send(snapshot);
    }
  }
}
