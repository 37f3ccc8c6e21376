import type { Answer } from './question';
import { unlessAborted } from './waiting';

const REMEMBERED = 2000;

/** Null for a reply that could not be used, which the same question would only get again. */
type Reply = Answer<unknown> | null;

export interface Asker {
  /** Aborted when it stops waiting. */
  signal: AbortSignal;
  canWait: boolean;
}

interface Pending {
  reply: Promise<Reply>;
  askers: Set<Asker>;
  stop: AbortController;
}

/**
 * Each question is put once, however many seats ask it and however early. It goes by the question's exact words, so
 * a seat learns nothing that it could not have asked.
 */
export class SharedAnswers {
  private readonly known = new Map<string, Reply>();
  private readonly pending = new Map<string, Pending>();

  recall(key: string): Reply | undefined {
    return this.known.get(key);
  }

  isPending(key: string): boolean {
    return this.pending.has(key);
  }

  /** `put` is aborted once nobody waits for it. */
  async get(
    key: string,
    asker: Asker,
    put: (signal: AbortSignal, canWait: () => boolean) => Promise<Reply>,
  ): Promise<Reply> {
    const pending = this.pending.get(key) ?? this.start(key, asker, put);
    pending.askers.add(asker);
    try {
      return await unlessAborted(pending.reply, asker.signal);
    } finally {
      pending.askers.delete(asker);
      if (pending.askers.size === 0) {
        this.pending.delete(key);
        pending.stop.abort();
      }
    }
  }

  private start(key: string, first: Asker, put: Parameters<SharedAnswers['get']>[2]): Pending {
    const [askers, stop] = [new Set([first]), new AbortController()];
    const reply = put(stop.signal, () => [...askers].every(({ canWait }) => canWait)).then((given) => {
      this.known.set(key, given);
      const [oldest] = this.known.keys();
      if (oldest && this.known.size > REMEMBERED) this.known.delete(oldest);
      return given;
    });
    const pending = { reply, askers, stop };
    this.pending.set(key, pending);
    return pending;
  }
}
