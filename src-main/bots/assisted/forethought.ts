type Thought = (isStale: () => boolean) => Promise<unknown>;

/** Runs one thought at a time for each seat. A newer one makes the one under way stale, and follows it. */
export class Forethought {
  private readonly next = new Map<unknown, Thought | null>();

  think(seat: unknown, thought: Thought): void {
    const isThinking = this.next.has(seat);
    this.next.set(seat, thought);
    if (!isThinking) void this.run(seat);
  }

  private async run(seat: unknown): Promise<void> {
    for (let thought; (thought = this.next.get(seat));) {
      this.next.set(seat, null);
      await thought(() => this.next.get(seat) !== null);
    }
    this.next.delete(seat);
  }
}
