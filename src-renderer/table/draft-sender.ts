import type { Params } from '@shared/contract';
import { ask } from '../bridge';
import { toast } from '../kit/toasts';

const GAP_MS = 120;

/** Sends the first change at once and later ones no faster than `GAP_MS`, since each is written to disk. */
export function createDraftSender(): { send(draft: Params<'table.draft'>): void; flush(): void } {
  let unsent: Params<'table.draft'> | null = null;
  let gap: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(gap);
    gap = unsent ? setTimeout(flush, GAP_MS) : undefined;
    if (!unsent) return;
    void ask('table.draft', unsent).then((saved) => {
      // A draft that arrives after its move was made is no loss.
      const harmless =
        saved.ok || ['stale', 'out-of-turn', 'game-over', 'offline'].includes(saved.error.code);
      if (!harmless) toast(saved.error.message, 'problem');
    });
    unsent = null;
  }

  return {
    flush,
    send(draft) {
      unsent = draft;
      if (gap === undefined) flush();
    },
  };
}
