import { z } from 'zod';
import type { Activity } from '@shared/contract/snapshot';
import { noticeText } from '@shared/text/models';
import { Fault } from './fault';
import { interview, type Interview } from './interview';
import { isLoaded, vet, type Vetted } from './ollama/catalogue';
import { load } from './ollama/complete';
import { PATIENCE } from './patience';
import type { Ask, Question } from './question';
import { unlessAborted, withDeadline, type Queue } from './waiting';

const FAILURES_BEFORE_REST = 3;

const PROBE: Question<number> = {
  system: 'Answer in JSON.',
  examples: [],
  data: { question: 'What is one plus one?' },
  field: 'answer',
  format: { type: 'integer', minimum: 1, maximum: 3 },
  schema: z.number(),
  maxTokens: 40,
  temperature: 0,
  seed: 0,
};

export interface Turn {
  totalMs: number;
  signal: AbortSignal;
  report?(activity: Activity): void;
}

export interface Surroundings {
  queue: Queue;
  /** Shared by a model's links, so that one outage gets one notice. */
  notice: { given: boolean };
  notify(message: string): void;
}

/** The app's dealings with one model on one server: keeping it warm, and not waiting for it while it is failing. */
export class ModelLink {
  private readonly tables = new Set<AbortSignal>();
  /** Stops the loads and probes that no turn owns. */
  private background = new AbortController();
  private loading: { done: Promise<void>; overdue: boolean } | null = null;
  private failures = 0;
  private rests = 0;
  private resting: { fault: Fault; timer?: NodeJS.Timeout } | null = null;

  constructor(
    private readonly address: string | null,
    private readonly name: string,
    private readonly around: Surroundings,
  ) {}

  /** Warms the model for a table, and lets go of it when the last such table closes. */
  serve(closed: AbortSignal): void {
    if (closed.aborted || this.tables.has(closed)) return;
    this.tables.add(closed);
    closed.addEventListener('abort', () => {
      this.tables.delete(closed);
      if (this.tables.size === 0) this.release();
    });
    // A fault here is met again, and reported, by the first turn.
    if (!this.resting) this.ready(this.background.signal).catch(() => {});
  }

  /** The next table starts with a clean slate. */
  release(): void {
    this.background.abort(new Fault('absent', 'no table wants the model'));
    this.background = new AbortController();
    this.loading = null;
    this.wake();
    this.failures = this.rests = 0;
    this.around.notice.given = false;
  }

  /** A turn at the table. `work` gets no answers from a model that is failing, and must then do without. */
  async consult<T>(turn: Turn, work: (ask: Ask) => Promise<T>): Promise<T> {
    const { result, answered, fault } = await this.interview(turn, work, () => {
      if (this.resting) throw this.resting.fault;
    });
    if (answered > 0) this.succeeded();
    else if (fault) this.failed(fault);
    return result;
  }

  /** Asks even a failing model, and tells nobody: the caller reports the outcome. */
  async audition<T>(turn: Turn, work: (ask: Ask) => Promise<T>): Promise<Interview<T>> {
    const outcome = await this.interview(turn, work);
    if (outcome.answered > 0) this.succeeded();
    return outcome;
  }

  /** Resolves once the model is in memory. */
  async ready(signal: AbortSignal, report: Turn['report'] = () => {}): Promise<Vetted> {
    const { model, loaded } = await withDeadline(PATIENCE.lookUp, signal, async (deadline) => {
      const vetted = await vet(this.address, this.name, deadline.signal);
      return { model: vetted, loaded: !this.loading && (await isLoaded(vetted, deadline.signal)) };
    });
    if (loaded) return model;

    const loading = (this.loading ??= this.startLoading(model));
    report('loading');
    try {
      await unlessAborted(loading.done, signal);
    } catch (error) {
      if (!signal.aborted || !(error instanceof Fault)) throw error;
      loading.overdue = true;
      throw new Fault('loading');
    }
    report('thinking');
    return model;
  }

  private startLoading(model: Vetted): NonNullable<ModelLink['loading']> {
    const { queue } = this.around;
    const { signal } = this.background;
    const done = queue
      .run(signal, () => withDeadline(PATIENCE.load, signal, (deadline) => load(model, deadline.signal)))
      .then(() => {
        if (this.resting?.fault.kind === 'loading') this.wake();
      })
      .finally(() => {
        if (this.loading?.done === done) this.loading = null;
      });
    return { done, overdue: false };
  }

  private interview<T>(
    { totalMs, signal, report }: Turn,
    work: (ask: Ask) => Promise<T>,
    check?: () => void,
  ) {
    const { queue } = this.around;
    const ready = async (deadline: AbortSignal): Promise<Vetted> => {
      check?.();
      // One turn has waited for this load in vain, which is enough.
      if (check && this.loading?.overdue) throw new Fault('loading');
      return this.ready(deadline, report);
    };
    return interview({ ready, check, queue, requestMs: PATIENCE.request, totalMs, signal }, work);
  }

  private succeeded(): void {
    // A model that only stumbles now and then is worth one notice, but each real outage gets its own.
    if (this.rests > 0) this.around.notice.given = false;
    this.failures = this.rests = 0;
    this.wake();
  }

  private failed(fault: Fault): void {
    if (!this.around.notice.given) this.around.notify(noticeText.standsIn(fault.explain(this.name)));
    this.around.notice.given = true;
    if (!this.resting && ++this.failures >= FAILURES_BEFORE_REST) this.rest(fault);
  }

  private rest(fault: Fault): void {
    const { rest, longestRest } = PATIENCE;
    const timer = setTimeout(() => void this.probe(), Math.min(longestRest, rest * 2 ** this.rests++));
    this.resting = { fault, timer: timer.unref() };
  }

  private wake(): void {
    clearTimeout(this.resting?.timer);
    this.resting = null;
  }

  /** No turn waits for this. The count of failures stays, so a model that passes is on probation for one turn. */
  private async probe(): Promise<void> {
    const { resting } = this;
    const { load: loadMs, request } = PATIENCE;
    const turn = { totalMs: loadMs + request, signal: this.background.signal };
    const outcome = await this.interview(turn, (ask) => ask(PROBE)).catch(() => null);
    if (!resting || this.resting !== resting) return;
    if (outcome?.result) this.wake();
    else this.rest(outcome?.fault ?? resting.fault);
  }
}
