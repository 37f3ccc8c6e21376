import { setMaxListeners } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { projectPath } from '../resources';
import type { TaskInput, TaskName, TaskOutput } from './tasks';
import type { Thinker } from './thinker';

/** Work waits this long for the first thread before a second is worth its own copy of the word data. */
const PATIENCE_MS = 600;
/** A turn that waits this long behind advice has advice moved to the second thread. */
const IN_THE_WAY_MS = 20;
/** Where advice has been in a turn's way it soon is again, so it stays there until the two have not met for this long. */
const APART_MS = 30_000;
const DEADLINE_MS = 30_000;

interface Job {
  message: { name: TaskName; input: unknown };
  isAdvice: boolean;
  /** Lowest first. */
  rank: number;
  isOverdue: boolean;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/** A place for one thread, which starts with its first job. */
interface Lane {
  worker?: Worker;
  running?: { job: Job; deadline: NodeJS.Timeout };
}

/** Turns go first, since the whole table waits for them. Then a long question gives way to a short one. */
const rankOf = (name: TaskName, input: unknown): number =>
  name === 'advise' ? 1 + JSON.stringify((input as TaskInput<'advise'> | null)?.question ?? '').length : 0;

/** A search's garbage dies young, so a small nursery is enough. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

const builtWorker = (isSpare: boolean): Worker =>
  new Worker(projectPath('out', 'main', 'worker.js'), { resourceLimits, workerData: { isSpare } });

/** Runs tasks off the main thread. Bots search without yielding, so stopping one means ending its thread. */
export class WorkerPool implements Thinker {
  private readonly first: Lane = {};
  private readonly second: Lane = {};
  private waiting: Job[] = [];
  /** Runs while advice is kept to the second thread. */
  private apart: NodeJS.Timeout | undefined;

  constructor(private readonly spawn: (isSpare: boolean) => Worker = builtWorker) {}

  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    if (signal?.aborted) return Promise.reject(signal.reason);
    let abort: () => void;
    const timers: NodeJS.Timeout[] = [];
    const outcome = new Promise<unknown>((resolve, reject) => {
      const [isAdvice, rank] = [name === 'advise', rankOf(name, input)];
      const job = { message: { name, input }, isAdvice, rank, isOverdue: false, resolve, reject };
      const losePatience = (): void => {
        job.isOverdue = true;
        this.dispatch();
      };
      timers.push(setTimeout(losePatience, PATIENCE_MS));
      if (!isAdvice && this.first.running?.job.isAdvice)
        timers.push(setTimeout(() => this.waiting.includes(job) && this.keepApart(), IN_THE_WAY_MS));
      abort = () => this.cancel(job, signal?.reason);
      // Every guest's question at a table waits on the same signal.
      if (signal) setMaxListeners(0, signal);
      signal?.addEventListener('abort', abort);
      this.waiting.push(job);
      this.dispatch();
    });
    return outcome.finally(() => {
      timers.forEach(clearTimeout);
      signal?.removeEventListener('abort', abort);
    }) as Promise<TaskOutput<Name>>;
  }

  close(): void {
    const reason = new Error(hostText.botStopped);
    clearTimeout(this.apart);
    for (const job of this.waiting.splice(0)) job.reject(reason);
    for (const lane of this.lanes) this.discard(lane, reason);
  }

  private get lanes(): Lane[] {
    return [this.first, this.second];
  }

  /** Advice takes one thread at most. A turn would rather wait a little than load word data on a new one. */
  private laneFor({ isAdvice, isOverdue }: Job): Lane | undefined {
    const { first, second } = this;
    if (isAdvice && this.lanes.some(({ running }) => running?.job.isAdvice)) return undefined;
    const wanted = isAdvice && this.apart ? [second] : second.worker || isOverdue ? [first, second] : [first];
    return wanted.find(({ running }) => !running);
  }

  private dispatch(): void {
    for (const job of this.waiting.toSorted((a, b) => a.rank - b.rank)) {
      const lane = this.laneFor(job);
      if (!lane) continue;
      if (!job.isAdvice && this.apart && this.second.running?.job.isAdvice) this.keepApart();
      this.waiting.splice(this.waiting.indexOf(job), 1);
      const deadline = setTimeout(() => this.discard(lane, new Error(hostText.botTooSlow)), DEADLINE_MS);
      lane.running = { job, deadline };
      (lane.worker ??= this.start(lane)).postMessage(job.message);
    }
    const isAtRest = !this.apart && this.lanes.every(({ running }) => !running);
    if (isAtRest && this.second.worker) this.discard(this.second, null);
  }

  private keepApart(): void {
    clearTimeout(this.apart);
    this.apart = setTimeout(() => {
      this.apart = undefined;
      this.dispatch();
    }, APART_MS).unref();
  }

  private start(lane: Lane): Worker {
    const worker = this.spawn(lane === this.second);
    const stopped = (reason: unknown): void => void (lane.worker === worker && this.discard(lane, reason));
    worker.on('message', (result: Result<unknown>) => {
      if (lane.worker !== worker) return;
      const job = this.release(lane);
      if (result.ok) job?.resolve(result.value);
      else job?.reject(new Error(result.error.message));
      this.dispatch();
    });
    worker.on('error', stopped);
    worker.on('exit', () => stopped(new Error(hostText.botStopped)));
    return worker;
  }

  private release(lane: Lane): Job | undefined {
    const { running } = lane;
    clearTimeout(running?.deadline);
    lane.running = undefined;
    return running?.job;
  }

  private discard(lane: Lane, reason: unknown): void {
    this.release(lane)?.reject(reason);
    void lane.worker?.terminate();
    lane.worker = undefined;
    this.dispatch();
  }

  private cancel(job: Job, reason: unknown): void {
    this.waiting = this.waiting.filter((other) => other !== job);
    job.reject(reason);
    for (const lane of this.lanes) if (lane.running?.job === job) this.discard(lane, reason);
  }
}
