import { randomInt } from 'node:crypto';
import type { OllamaStatus, PullProgress, SampleChain } from '@shared/contract/models';
import type { Task } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import { accept, refuse, type Refused, type Result } from '@shared/result';
import { noticeText } from '@shared/text/models';
import type { Thinker } from '../bots/thinker';
import { Fault } from './fault';
import { isLoopback } from './ollama/address';
import { listChatModels } from './ollama/catalogue';
import { pull } from './ollama/pull';
import { PATIENCE } from './patience';
import { writeChain } from './play/chain';
import type { Switchboard } from './switchboard';
import { withDeadline } from './waiting';

const SAMPLES: Task[] = [
  { keywords: ['Moon'], accomplices: ['A teapot', 'Dracula'], culprits: ['The banks'] },
  { keywords: ['Pyramid'], accomplices: ['A penguin', 'Football'], culprits: ['Television'] },
  { keywords: ['Rain'], accomplices: ['Robin Hood', 'A piano'], culprits: ['Dentists'] },
];
const PROGRESS_EVERY_MS = 150;

function refusalFor(error: unknown, model: string): Refused {
  if (!(error instanceof Fault)) throw error;
  return refuse(`model-${error.kind}`, error.explain(model));
}

/** What Settings does: finding Ollama, trying a model and pulling one. */
export class Workshop {
  private readonly closed = new AbortController();
  private readonly jobs: { try?: AbortController; pull?: AbortController } = {};
  private progress: PullProgress | null = null;

  constructor(
    private readonly switchboard: Switchboard,
    private readonly thinker: Thinker,
    private readonly tell: (progress: PullProgress | null) => void,
  ) {}

  async status(): Promise<OllamaStatus> {
    const { whereabouts } = this.switchboard;
    const { address } = whereabouts;
    const models =
      address &&
      (await withDeadline(PATIENCE.lookUp, this.closed.signal, ({ signal }) =>
        listChatModels(address, signal),
      ).catch(() => null));
    return {
      ...whereabouts,
      state: models ? 'running' : address ? 'absent' : 'bad-address',
      remote: address !== null && !isLoopback(address),
      models: models || [],
      pull: this.progress,
    };
  }

  async try(model: string): Promise<Result<SampleChain | null>> {
    this.cancel('try');
    const job = (this.jobs.try = new AbortController());
    const { signal } = job;
    const link = this.switchboard.linkTo(model);
    const seed = randomInt(2 ** 31);
    const order = { bot: 'plain', turn: 0, task: at(SAMPLES, seed % SAMPLES.length), seed };
    try {
      const started = performance.now();
      link.serve(signal);
      await link.ready(signal);
      const loaded = performance.now();
      const { result, answered, fault } = await link.audition({ totalMs: PATIENCE.list, signal }, (ask) =>
        writeChain(ask, this.thinker, order, signal),
      );
      if (fault && answered === 0) throw fault;
      const cards = Object.values(order.task).flat();
      return accept({
        entries: result.words.map((text) => ({
          text,
          by: cards.includes(text) ? 'card' : result.own.includes(text) ? 'model' : 'graph',
        })),
        source: result.source,
        ms: performance.now() - loaded,
        loadMs: loaded - started,
      });
    } catch (error) {
      return signal.aborted ? accept(null) : refusalFor(error, model);
    } finally {
      job.abort();
    }
  }

  async pull(model: string): Promise<Result<boolean>> {
    const { whereabouts } = this.switchboard;
    if (this.progress) return refuse('pull-under-way', noticeText.pullUnderWay);
    if (!whereabouts.address) return refusalFor(new Fault('address'), model);
    const { signal } = (this.jobs.pull = new AbortController());
    let toldAt = 0;
    const report = (progress: PullProgress): void => {
      this.progress = progress;
      if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
      if (progress.completed > 0) toldAt = performance.now();
      this.tell(progress);
    };
    try {
      report({ model, completed: 0, total: 0 });
      await pull(whereabouts.address, model, PATIENCE.stalledPull, signal, report);
      return accept(true);
    } catch (error) {
      if (signal.aborted) return accept(false);
      if (!(error instanceof Fault) || error.kind === 'absent') return refusalFor(error, model);
      return refuse(
        'pull-failed',
        error.kind === 'slow' ? noticeText.pullStalled : noticeText.pullFailed(error.message),
      );
    } finally {
      this.progress = null;
      this.tell(null);
    }
  }

  cancel(job: 'try' | 'pull'): void {
    this.jobs[job]?.abort();
  }

  close(): void {
    for (const job of [this.closed, ...Object.values(this.jobs)]) job.abort();
  }
}
