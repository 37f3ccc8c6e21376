import type { Budget } from '../../bot';

/** Kept back from a time budget for the answer's way out, and for a pause to collect garbage. */
const RESERVE_MS = 1;
const RESERVE_SHARE = 0.03;
/** Where a longer kind of think begins: about the same amount of thought, in each unit. */
const STEADY = { ms: 20, nodes: 8000 };
const LONG = { ms: 200, nodes: 100_000 };

export type Think = 'hasty' | 'steady' | 'long';

function thinkFor({ ms = Infinity, nodes = Infinity }: Budget): Think {
  if (ms < STEADY.ms || nodes < STEADY.nodes) return 'hasty';
  return ms < LONG.ms || nodes < LONG.nodes ? 'steady' : 'long';
}

/** Says when a search must stop. A bound in nodes alone never reads the clock, so it is repeatable. */
export class Limit {
  readonly think: Think;
  private readonly nodes: number;
  private readonly deadline: number;
  private lastCheck = performance.now();
  private stepMs = 0;

  constructor(
    { ms, nodes }: Budget,
    private readonly startedAt = performance.now(),
  ) {
    this.nodes = nodes ?? Infinity;
    this.think = thinkFor({ ms, nodes });
    this.deadline = ms === undefined ? Infinity : startedAt + ms * (1 - RESERVE_SHARE) - RESERVE_MS;
  }

  /** The share of the budget that was left at the last check. */
  left(nodesUsed: number): number {
    if (this.nodes === 0 || this.deadline <= this.startedAt) return 0;
    const time = (this.lastCheck - this.startedAt) / (this.deadline - this.startedAt);
    return Math.max(0, 1 - Math.max(nodesUsed / this.nodes, time));
  }

  /** Whether there is room for another step as long as the recent ones, which are slow while the code is cold. */
  allows(nodesUsed: number): boolean {
    if (nodesUsed >= this.nodes) return false;
    if (this.deadline === Infinity) return true;
    const now = performance.now();
    this.stepMs = Math.max(Math.min(now - this.lastCheck, RESERVE_MS), 0.8 * this.stepMs);
    this.lastCheck = now;
    return now + this.stepMs < this.deadline;
  }
}
