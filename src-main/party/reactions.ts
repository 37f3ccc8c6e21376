import { REACTION_RATE, type Reaction, type SentReaction } from '@shared/audience';
import { Allowance } from '@shared/allowance';
import { Batch } from './batch';
import type { Guest } from './record';

/** Gathers the guests' reactions, and passes them on in batches. They are never saved. */
export class Reactions {
  private readonly allowances = new WeakMap<Guest, Allowance>();
  private readonly gathered: SentReaction[] = [];
  private readonly batch: Batch;

  constructor(send: (reactions: SentReaction[]) => void) {
    this.batch = new Batch(() => send(this.gathered.splice(0)));
  }

  /** False where it was dropped. */
  add(guest: Guest, reaction: Reaction): boolean {
    const allowance = this.allowances.get(guest) ?? new Allowance(REACTION_RATE);
    this.allowances.set(guest, allowance);
    if (!allowance.spend()) return false;
    this.gathered.push({ reaction, from: guest.name });
    this.batch.soon();
    return true;
  }

  stop(): void {
    this.batch.cancel();
  }
}
