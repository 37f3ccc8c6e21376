import { z } from 'zod';
import type { Activity } from '@shared/contract/snapshot';
import { CAUTIOUS } from '@shared/model-jobs';
import { noticeText } from '@shared/text/models';
import type { Consultant, TrustOf } from './consultant';
import { Fault } from './fault';
import { Health } from './health';
import { interview, type Interview } from './interview';
import { isLoaded, vet, type Vetted } from './ollama/catalogue';
import { load } from './ollama/complete';
import { PATIENCE } from './patience';
import type { Answer, Question } from './question';
import type { Queue } from './queue';
import { request } from './request';
import { SharedAnswers } from './shared-answers';
import { unlessAborted, withDeadline } from './waiting';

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
  /** Aborted when time is up, or the answers are no longer wanted. From then on only remembered answers are given. */
  signal: AbortSignal;
  /** Once this is so, no new question is put, but those under way are heard out. */
  isStale?(): boolean;
  /** Gives way to the turns that a table waits for. */
  canWait?: boolean;
  report?(activity: Activity): void;
}

export interface Surroundings {
  queue: Queue;
  trustOf: TrustOf;
  notify(message: string): void;
}

/** The app's dealings with one model on one server: keeping it warm, and not waiting for it while it is failing. */
export class ModelLink {
  private readonly tables = new Set<AbortSignal>();
  /** Stops the loads and probes that no turn owns. */
  private background = new AbortController();
  private answers = new SharedAnswers();
  private loading: Promise<void> | null = null;
  /** As it was last seen, for a turn with no time to look. */
  private vetted: Vetted | null = null;
  private readonly health = new Health(
    (fault) => this.around.notify(noticeText.standsIn(fault.explain(this.name))),
    async () => (await this.interview({ signal: this.background.signal }, ({ ask }) => ask(PROBE))).fault,
  );

  constructor(
    private readonly address: string | null,
    private readonly name: string,
    private readonly around: Surroundings,
  ) {}

  /** Lets go of the model when the last table that it serves closes. */
  serve(closed: AbortSignal, { warm = true } = {}): void {
    if (closed.aborted || this.tables.has(closed)) return;
    this.tables.add(closed);
    closed.addEventListener('abort', () => {
      this.tables.delete(closed);
      if (this.tables.size === 0) this.release();
    });
    // A fault here is met again, and reported, by the first question.
    if (warm && !this.health.isResting) this.ready(this.background.signal).catch(() => {});
  }

  /** The next table starts with a clean slate. */
  release(): void {
    this.background.abort();
    this.background = new AbortController();
    this.answers = new SharedAnswers();
    this.loading = null;
    this.health.reset();
  }

  /** For a table. Its `ask` never rejects: the host is told of a fault, and the asker does without. */
  async consult({ signal, isStale, canWait = false, report }: Turn): Promise<Consultant> {
    const { answers, health } = this;
    let isCutOff = false;
    const mayAsk = (): boolean => !isCutOff && !signal.aborted && !health.isResting && !isStale?.();
    function doWithout(error: unknown): null {
      if (!signal.aborted && !(error instanceof Fault)) throw error;
      isCutOff = true;
      return null;
    }
    const reporting = (error: unknown): never => {
      if (!signal.aborted && error instanceof Fault) health.failed(error);
      throw error;
    };
    if (mayAsk()) await this.lookUp(signal).catch(reporting).catch(doWithout);
    const model = this.vetted;
    let loaded: Promise<void> | undefined;

    const ask = async <T>(question: Question<T>): Promise<Answer<T> | null> => {
      if (!model) return null;
      const key = JSON.stringify([model.digest, { ...question, schema: null }]);
      const known = answers.recall(key);
      if (known !== undefined) return known as Answer<T> | null;
      if (!mayAsk() && (signal.aborted || !answers.isPending(key))) return null;
      try {
        await (loaded ??= this.load(model, signal, report).catch(reporting));
        report?.('thinking');
        const reply =
          answers.recall(key) ??
          answers.get(key, { signal, canWait }, (stop, mayWait) =>
            this.around.queue.run(stop, (turn) => this.put(model, question, turn), mayWait),
          );
        // It may have been asked ahead, and be far back in the queue.
        this.around.queue.advance();
        return (await reply) as Answer<T> | null;
      } catch (error) {
        return doWithout(error);
      }
    };
    return { name: this.name, ask, trust: model ? this.around.trustOf(model.digest) : CAUTIOUS };
  }

  /** Asks even a failing model, and tells nobody: the caller reports the outcome. */
  interview<T>(
    { signal, canWait, report }: Omit<Turn, 'isStale'>,
    work: (model: Consultant) => Promise<T>,
  ): Promise<Interview<T>> {
    const ready = () => this.ready(signal, report);
    return interview(
      { ...this.around, name: this.name, ready, requestMs: PATIENCE.request, signal, canWait },
      work,
    );
  }

  /** Resolves once the model is in memory. */
  async ready(signal: AbortSignal, report?: Turn['report']): Promise<Vetted> {
    const model = await this.lookUp(signal);
    await this.load(model, signal, report);
    return model;
  }

  private async lookUp(signal: AbortSignal): Promise<Vetted> {
    this.vetted = await withDeadline(PATIENCE.lookUp, signal, (deadline) =>
      vet(this.address, this.name, deadline.signal),
    );
    return this.vetted;
  }

  private async load(model: Vetted, signal: AbortSignal, report?: Turn['report']): Promise<void> {
    const look = () => withDeadline(PATIENCE.lookUp, signal, (deadline) => isLoaded(model, deadline.signal));
    if (!this.loading && (await look())) return;
    const loading = (this.loading ??= this.around.queue
      .run(this.background.signal, (stop) =>
        withDeadline(PATIENCE.load, stop, (deadline) => load(model, deadline.signal)),
      )
      .finally(() => {
        if (this.loading === loading) this.loading = null;
      })) as Promise<void>;
    report?.('loading');
    await unlessAborted(loading, signal);
  }

  private async put<T>(model: Vetted, question: Question<T>, stop: AbortSignal): Promise<Answer<T> | null> {
    if (this.health.isResting) throw new Fault('failed', 'the model is resting');
    const { health, background } = this;
    const started = performance.now();
    try {
      const answer = await request(model, question, PATIENCE.request, stop);
      health.answered();
      return answer;
    } catch (error) {
      if (background.signal.aborted) throw error;
      if (stop.aborted) health.gaveUpAfter(performance.now() - started);
      else if (error instanceof Fault) health.failed(error);
      if (!stop.aborted && error instanceof Fault && error.kind === 'garbled') return null;
      throw error;
    }
  }
}
