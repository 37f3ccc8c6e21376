import type { KeptWork, ModelWork } from '@shared/model-work';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';

/** Far more than a game makes. Every text is in every snapshot, so a file from elsewhere must not hold thousands. */
const MOST_WORKS = 5000;
const MOST_TEXTS = 200;

/** What models wrote and judged for one game, as its log has it. An undo takes none of it back. */
export class Kept {
  private readonly works = new Map<string, ModelWork>();
  private readonly texts: [string, ModelWork][] = [];

  get size(): number {
    return this.works.size;
  }

  get all(): KeptWork {
    return Object.fromEntries(this.works);
  }

  /** The works that have a text, oldest first. */
  get written(): KeptWork {
    return Object.fromEntries(this.texts);
  }

  get(key: string): ModelWork | undefined {
    return this.works.get(key);
  }

  /** Checks an addition, and returns the function that makes it. */
  prepare(key: string, work: ModelWork): Result<() => void> {
    if (this.works.has(key) || this.size >= MOST_WORKS || (work.text && this.texts.length >= MOST_TEXTS))
      return refuse('stale', hostText.stale);
    return accept(() => {
      this.works.set(key, work);
      if (work.text) this.texts.push([key, work]);
    });
  }
}
