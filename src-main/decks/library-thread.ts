import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { deckText } from '@shared/text/decks';
import { projectPath } from '../resources';
import type { Notify } from '../storage/disk';
import type { JobInput, JobName, JobOutput, Library } from './library';

/** The thread holds every deck that it has opened, so it ends once it has rested this long. */
const REST_MS = 30_000;

export type ToThread = { id: number; name: JobName; input: JobInput<JobName> };
/** A large deck is read back faster from JSON than from a structured clone. */
export type FromThread = { notice: string } | { id: number; json: string } | { id: number; failure: string };

/** One immediate would run before the event loop next looks at its sockets and timers. */
const nextTurn = (): Promise<void> => setImmediate().then(() => setImmediate());

const builtWorker = (home: string): Worker =>
  new Worker(projectPath('out', 'main', 'deck-worker.js'), { workerData: home });

/** Works on a thread of its own, in the order asked, so that no table waits for a large deck. */
export class LibraryThread implements Library {
  private worker: Worker | undefined;
  private rest: NodeJS.Timeout | undefined;
  private lastId = 0;
  private readonly posted = new Map<number, { resolve(json: string): void; reject(error: unknown): void }>();
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly home: string,
    private readonly notify: Notify,
    private readonly spawn: (home: string) => Worker = builtWorker,
  ) {}

  async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    clearTimeout(this.rest);
    const job = this.exchange(name, input);
    this.underWay.add(job);
    try {
      return (await job) as JobOutput<Name>;
    } finally {
      this.underWay.delete(job);
      if (this.underWay.size === 0) this.rest = setTimeout(() => this.end(), REST_MS).unref();
    }
  }

  async close(): Promise<void> {
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay);
    clearTimeout(this.rest);
    this.end();
  }

  /** Checking, encoding, decoding and sending each take a while at full size, so tables get a turn between them. */
  private async exchange(name: JobName, input: JobInput<JobName>): Promise<unknown> {
    await nextTurn();
    const message: ToThread = { id: ++this.lastId, name, input };
    const json = await new Promise<string>((resolve, reject) => {
      (this.worker ??= this.start()).postMessage(message);
      this.posted.set(message.id, { resolve, reject });
    });
    await nextTurn();
    const output: unknown = JSON.parse(json);
    await nextTurn();
    return output;
  }

  private start(): Worker {
    const worker = this.spawn(this.home);
    worker.on('message', (message: FromThread) => {
      if ('notice' in message) return this.notify(message.notice);
      const job = this.posted.get(message.id);
      this.posted.delete(message.id);
      if ('json' in message) job?.resolve(message.json);
      else job?.reject(new Error(message.failure));
    });
    const fail = (error: unknown): void => {
      if (this.worker !== worker) return;
      this.end();
      for (const { reject } of this.posted.values()) reject(error);
      this.posted.clear();
    };
    worker.on('error', fail);
    worker.on('exit', () => fail(new Error(deckText.stopped)));
    return worker;
  }

  private end(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}
