import { watch } from 'vue';
import type { Params } from '@shared/contract';
import { ask, isDesktop, online } from '../bridge';
import { stash } from '../bridge/stash';
import { toast } from '../kit/toasts';
import { isTooLate, lateText, type TypedText } from './late-text';

interface Draft {
  params: Params<'table.draft'>;
  typed: TypedText | null;
  /** It has had to wait for a connection, so the host may lack more than its last few letters. */
  waited?: boolean;
}

export interface DraftSender {
  send(draft: Draft): void;
  flush(): void;
  /** The move has been made, so its draft is of no more use. */
  forget(promptId: number): void;
}

const GAP_MS = 120;

/** The latest draft until the host has it, in case the page is reloaded or closed first. */
const unsaved = stash('localStorage', 'unsaved-draft');

function leftBehind(): Draft | null {
  try {
    const draft = JSON.parse(unsaved.read() ?? 'null') as Draft | null;
    return draft && { ...draft, waited: true };
  } catch {
    return null;
  }
}

/**
 * Sends the first change at once and later ones no faster than `GAP_MS`, since each is written to disk.
 * What is typed without a connection is sent when it returns.
 */
export function createDraftSender(): DraftSender {
  let latest = leftBehind();
  let unsent = latest;
  let gap: ReturnType<typeof setTimeout> | undefined;

  async function deliver(draft: Draft): Promise<void> {
    const saved = await ask('table.draft', draft.params);
    const code = saved.ok ? null : saved.error.code;
    if (draft !== latest) return;
    if (code === 'offline' || code === 'too-fast') {
      draft.waited ||= code === 'offline';
      unsent = draft;
      gap ??= setTimeout(flush, GAP_MS);
      return;
    }
    unsaved.write(null);
    if (saved.ok) return;
    if (draft.waited && draft.typed) lateText.value = draft.typed;
    else if (!draft.waited && !isTooLate(saved.error.code)) toast(saved.error.message, 'problem');
  }

  function flush(): void {
    clearTimeout(gap);
    gap = undefined;
    if (!unsent) return;
    if (!online.value) return void (unsent.waited = true);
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
    forget(promptId) {
      if (latest?.params.promptId !== promptId) return;
      latest = unsent = null;
      unsaved.write(null);
    },
  };
}
