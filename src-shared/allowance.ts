export interface Rate {
  /** How much may be spent at once. */
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class Allowance {
  private left: number;
  private at = Date.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** How long until `cost` can be spent; 0 for now. */
  waitMs(cost = 1): number {
    const now = Date.now();
    const earned = (Math.max(0, now - this.at) / 1000) * this.rate.perSecond;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.at = now;
    return Math.max(0, Math.ceil(((cost - this.left) / this.rate.perSecond) * 1000));
  }

  spend(cost = 1): boolean {
    if (this.waitMs(cost) > 0) return false;
    this.left -= cost;
    return true;
  }
}
