import { watch } from 'vue';
import type { Params } from '@shared/contract';
import { ask, isDesktop, online } from '../bridge';
import { stash } from '../bridge/stash';
import { MOVED_ON } from '../bridge/transport';
import { toast } from '../kit/toasts';

type Draft = Params<'table.draft'>;

const GAP_MS = 120;

/** The latest draft until the host has it, in case the page is reloaded first. */
const unsaved = stash('sessionStorage', 'unsaved-draft');

function leftBehind(): Draft | null {
  try {
    return JSON.parse(unsaved.read() ?? 'null') as Draft | null;
  } catch {
    return null;
  }
}

/**
 * Sends the first change at once and later ones no faster than `GAP_MS`, since each is written to disk.
 * What is typed without a connection is sent when it returns.
 */
export function createDraftSender(): { send(draft: Draft): void; flush(): void } {
  let latest = leftBehind();
  let unsent = latest;
  let gap: ReturnType<typeof setTimeout> | undefined;

  async function deliver(draft: Draft): Promise<void> {
    const saved = await ask('table.draft', draft);
    const code = saved.ok ? null : saved.error.code;
    if (draft !== latest) return;
    if (code === 'offline' || code === 'too-fast') {
      unsent = draft;
      gap ??= setTimeout(flush, GAP_MS);
      return;
    }
    unsaved.write(null);
    // A draft that arrives after its move was made, or its seat was handed on, is no loss.
    if (!saved.ok && ![...MOVED_ON, 'not-your-seat', 'forbidden'].includes(saved.error.code))
      toast(saved.error.message, 'problem');
  }

  function flush(): void {
    clearTimeout(gap);
    gap = undefined;
    if (!unsent || !online.value) return;
    gap = setTimeout(flush, GAP_MS);
    void deliver(unsent);
    unsent = null;
  }

  watch(online, flush);
  flush();

  return {
    flush,
    send(draft) {
      latest = unsent = draft;
      if (!isDesktop) unsaved.write(JSON.stringify(draft));
      if (gap === undefined) flush();
    },
  };
}
