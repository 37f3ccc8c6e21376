import type { PullProgress } from '@shared/contract/models';
import { accept, refuse, type Result } from '@shared/result';
import { noticeText } from '@shared/text/models';
import { Fault, refusalFor } from './fault';
import { pull } from './ollama/pull';
import { PATIENCE } from './patience';

const PROGRESS_EVERY_MS = 150;

/** Has Ollama pull one model at a time. */
export class Downloads {
  progress: PullProgress | null = null;
  private stop = new AbortController();

  constructor(private readonly tell: (progress: PullProgress | null) => void) {}

  /** False where it was cancelled. */
  async pull(address: string | null, model: string): Promise<Result<boolean>> {
    if (this.progress) return refuse('pull-under-way', noticeText.pullUnderWay);
    if (!address) return refusalFor(new Fault('address'), model);
    const { signal } = (this.stop = new AbortController());
    let toldAt = 0;
    const report = (progress: PullProgress): void => {
      this.progress = progress;
      if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
      if (progress.completed > 0) toldAt = performance.now();
      this.tell(progress);
    };
    try {
      report({ model, completed: 0, total: 0 });
      await pull(address, model, PATIENCE.stalledPull, signal, report);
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

  cancel(): void {
    this.stop.abort();
  }
}
