import { Fault } from './fault';
import { PATIENCE } from './patience';

const FAILURES_BEFORE_REST = 3;

/** Counts a model's failures, gives one notice for each outage, and rests a model that keeps failing. */
export class Health {
  private failures = 0;
  private rests = 0;
  private silentMs = 0;
  private noticeGiven = false;
  private resting: { fault: Fault; timer: NodeJS.Timeout } | null = null;

  /** `probe` tests a resting model, and resolves to what is still wrong. */
  constructor(
    private readonly notify: (fault: Fault) => void,
    private readonly probe: () => Promise<Fault | null>,
  ) {}

  get isResting(): boolean {
    return this.resting !== null;
  }

  answered(): void {
    // A model that only stumbles now and then is worth one notice, but each real outage gets its own.
    if (this.rests > 0) this.noticeGiven = false;
    this.failures = this.rests = this.silentMs = 0;
    this.wake();
  }

  failed(fault: Fault): void {
    const isOut = ++this.failures >= FAILURES_BEFORE_REST || fault.kind === 'slow';
    // The best of models garbles a reply now and then.
    if (!this.noticeGiven && (isOut || fault.kind !== 'garbled')) {
      this.noticeGiven = true;
      this.notify(fault);
    }
    if (isOut && !this.resting) this.rest(fault);
  }

  /** Running out of time is no fault, unless the model never does anything else. */
  gaveUpAfter(ms: number): void {
    this.silentMs += ms;
    if (this.silentMs > PATIENCE.request) this.failed(new Fault('slow'));
  }

  reset(): void {
    this.answered();
    this.noticeGiven = false;
  }

  private rest(fault: Fault): void {
    const ms = Math.min(PATIENCE.longestRest, PATIENCE.rest * 2 ** this.rests++);
    this.resting = { fault, timer: setTimeout(() => void this.test(), ms).unref() };
  }

  private wake(): void {
    clearTimeout(this.resting?.timer);
    this.resting = null;
  }

  /** The counts stay, so a model that passes is on probation for one question. */
  private async test(): Promise<void> {
    const { resting } = this;
    const fault = await this.probe().catch(() => resting?.fault);
    if (this.resting !== resting) return;
    if (fault) this.rest(fault);
    else this.wake();
  }
}
