import { Worker } from 'node:worker_threads';
import type { Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { projectPath } from '../resources';
import type { TaskInput, TaskName, TaskOutput } from './tasks';
import type { Thinker } from './thinker';

// One for the bots and one for advice is enough, and each holds its own copy of the word data.
const MAX_WORKERS = 2;
/** Work waits this long for the first thread before a second is worth its memory. A turn never waits for advice. */
const PATIENCE_MS = 600;
const DEADLINE_MS = 30_000;
/** Where advice has been in a turn's way it soon is again, so the second thread keeps its word data this long. */
const CONTENTION_MS = 30_000;

interface Job {
  message: { name: TaskName; input: unknown };
  isOverdue: boolean;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

const isAdvice = ({ message }: Job): boolean => message.name === 'advise';

/** A search's garbage dies young, so a small nursery is enough. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

const builtWorker = (): Worker => new Worker(projectPath('out', 'main', 'worker.js'), { resourceLimits });

/** Runs tasks off the main thread. Bots search without yielding, so stopping one means ending its thread. */
export class WorkerPool implements Thinker {
  private readonly idle: Worker[] = [];
  private readonly busy = new Map<Worker, { job: Job; deadline: NodeJS.Timeout }>();
  private waiting: Job[] = [];
  private contention: NodeJS.Timeout | undefined;

  constructor(private readonly spawn: () => Worker = builtWorker) {}

  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    if (signal?.aborted) return Promise.reject(signal.reason);
    let abort: () => void;
    let patience: NodeJS.Timeout;
    const outcome = new Promise<unknown>((resolve, reject) => {
      const job = { message: { name, input }, isOverdue: false, resolve, reject };
      patience = setTimeout(() => {
        job.isOverdue = true;
        this.dispatch();
      }, PATIENCE_MS);
      abort = () => this.cancel(job, signal?.reason);
      signal?.addEventListener('abort', abort);
      this.waiting.push(job);
      this.dispatch();
    });
    return outcome.finally(() => {
      clearTimeout(patience);
      signal?.removeEventListener('abort', abort);
    }) as Promise<TaskOutput<Name>>;
  }

  close(): void {
    const reason = new Error(hostText.botStopped);
    clearTimeout(this.contention);
    for (const job of this.waiting.splice(0)) job.reject(reason);
    for (const worker of [...this.idle, ...this.busy.keys()]) this.discard(worker, reason);
  }

  /** Bots' turns go first, since the whole table waits for them. Advice takes one thread at most. */
  private dispatch(): void {
    for (const job of this.waiting.toSorted((a, b) => Number(isAdvice(a)) - Number(isAdvice(b)))) {
      const isAdvising = [...this.busy.values()].some((running) => isAdvice(running.job));
      if (isAdvising && isAdvice(job)) return;
      if (this.idle.length === 0 && this.busy.size >= (job.isOverdue || isAdvising ? MAX_WORKERS : 1)) return;
      if (isAdvising) this.noteContention();
      this.waiting.splice(this.waiting.indexOf(job), 1);
      const worker = this.idle.pop() ?? this.start();
      const deadline = setTimeout(() => this.discard(worker, new Error(hostText.botTooSlow)), DEADLINE_MS);
      this.busy.set(worker, { job, deadline });
      worker.postMessage(job.message);
    }
  }

  private noteContention(): void {
    clearTimeout(this.contention);
    this.contention = setTimeout(() => {
      this.contention = undefined;
      this.endSpareThread();
    }, CONTENTION_MS).unref();
  }

  private endSpareThread(): void {
    const spare = this.idle[1];
    if (spare && !this.contention) this.discard(spare, null);
  }

  private start(): Worker {
    const worker = this.spawn();
    worker.on('message', (result: Result<unknown>) => {
      const job = this.release(worker);
      if (!job) return;
      this.idle.push(worker);
      if (result.ok) job.resolve(result.value);
      else job.reject(new Error(result.error.message));
      this.dispatch();
      this.endSpareThread();
    });
    worker.on('error', (error) => this.discard(worker, error));
    worker.on('exit', () => this.discard(worker, new Error(hostText.botStopped)));
    return worker;
  }

  private release(worker: Worker): Job | undefined {
    const running = this.busy.get(worker);
    clearTimeout(running?.deadline);
    this.busy.delete(worker);
    return running?.job;
  }

  private discard(worker: Worker, reason: unknown): void {
    if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    this.release(worker)?.reject(reason);
    void worker.terminate();
    this.dispatch();
  }

  private cancel(job: Job, reason: unknown): void {
    this.waiting = this.waiting.filter((other) => other !== job);
    job.reject(reason);
    for (const [worker, running] of this.busy) if (running.job === job) this.discard(worker, reason);
  }
}
