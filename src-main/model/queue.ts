import { unlessAborted } from './waiting';

interface Request {
  signal: AbortSignal;
  canWait(): boolean;
  /** Resolves to false where it gave way, and must be made again. */
  attempt(stop: AbortSignal): Promise<boolean>;
}

/**
 * Ollama serves one request at a time. Queueing here means that a request's deadline measures the model and not the
 * queue, and that work which can wait gives way to a turn, even in mid-sentence.
 */
export class Queue {
  private waiting: Request[] = [];
  private running: { request: Request; stop: AbortController } | null = null;

  run<T>(signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>, canWait = () => false): Promise<T> {
    const outcome = new Promise<T>((resolve, reject) => {
      async function attempt(stop: AbortSignal): Promise<boolean> {
        try {
          resolve(await work(stop));
        } catch (error) {
          if (stop.aborted) return false;
          reject(error);
        }
        return true;
      }
      this.waiting.push({ signal, canWait, attempt });
    });
    this.advance();
    return unlessAborted(outcome, signal);
  }

  /** Call it when a queued request can no longer wait. */
  advance(): void {
    this.waiting = this.waiting.filter(({ signal }) => !signal.aborted);
    const urgent = this.waiting.find((request) => !request.canWait());
    if (this.running) {
      if (urgent && this.running.request.canWait()) this.running.stop.abort();
      return;
    }
    const request = urgent ?? this.waiting[0];
    if (request) void this.serve(request);
  }

  private async serve(request: Request): Promise<void> {
    const stop = new AbortController();
    const follow = (): void => stop.abort(request.signal.reason);
    this.waiting = this.waiting.filter((other) => other !== request);
    this.running = { request, stop };
    request.signal.addEventListener('abort', follow);
    if (!(await request.attempt(stop.signal))) this.waiting.unshift(request);
    request.signal.removeEventListener('abort', follow);
    this.running = null;
    // A moment for the asker's next question, which would otherwise interrupt whatever started now.
    setImmediate(() => this.advance());
  }
}
