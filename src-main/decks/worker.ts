import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '@shared/result';
import { yieldToPainting } from '../thread-priority';
import { DeckStore } from './deck-store';
import { inlineLibrary } from './library';
import type { FromThread, ToThread } from './library-thread';

const post = (message: FromThread): void => parentPort?.postMessage(message);
const library = inlineLibrary(new DeckStore(workerData as string, (notice) => post({ notice })));

yieldToPainting();
parentPort?.on('message', ({ id, name, input }: ToThread) =>
  library.run(name, input).then(
    (output) => post({ id, json: JSON.stringify(output) }),
    (error) => post({ id, failure: messageOf(error) }),
  ),
);
