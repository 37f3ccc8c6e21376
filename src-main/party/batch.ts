import { BATCH_MS } from './limits';

/** Does one piece of work a moment after it is first asked for, however often it is asked for meanwhile. */
export class Batch {
  private timer: NodeJS.Timeout | null = null;

  constructor(private readonly work: () => void) {}

  soon(): void {
    this.timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  /** Does it now, if it was asked for. */
  flush(): void {
    if (!this.timer) return;
    this.cancel();
    this.work();
  }

  cancel(): void {
    if (this.timer) clearTimeout(this.timer);
    this.timer = null;
  }
}
