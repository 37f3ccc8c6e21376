import { WorkerPool } from '../bots/worker-pool';
import { LibraryThread } from '../decks/library-thread';
import { findHome } from '../storage/home';
import { Host } from './host';

/** The host as the window and `serve` run it: on the player's data, with bots and decks in worker threads. */
export function startHost(): Host {
  const seed = Number.parseInt(process.env.SPARE_SEAT_SEED ?? '', 10);
  return new Host({
    home: findHome(),
    thinker: new WorkerPool(),
    openLibrary: (home, notify) => new LibraryThread(home, notify),
    seed: Number.isNaN(seed) ? undefined : seed,
  });
}
