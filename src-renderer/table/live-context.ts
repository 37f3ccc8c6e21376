import { computed, watch, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { attempt } from '../bridge';
import { holdInput } from '../kit/input-guard';
import { nextPaint } from '../kit/next-paint';
import { playSound } from '../kit/sound';
import type { TableContext } from './context';
import type { createDraftSender } from './draft-sender';
import type { LiveView } from './live-view';
import { readingContext } from './reading-context';
import { isSharedScreen, localSeatsOf, type Access } from './seating';

export function liveContext(
  snapshot: Readonly<Ref<TableSnapshot>>,
  access: () => Access,
  { turnTo, standUp }: LiveView,
  drafts: ReturnType<typeof createDraftSender>,
): TableContext {
  const { id } = snapshot.value;
  let answered: string | null = null;
  let undoneFrom: number | null = null;

  function answering(): { id: string; seat: number; promptId: number } | null {
    const { viewer, prompt } = snapshot.value;
    return viewer === null || !prompt ? null : { id, seat: viewer, promptId: prompt.id };
  }

  // A clock or another player has taken away the question that this screen was answering.
  watch(snapshot, (now, { viewer, prompt, step }) => {
    if (viewer === null || !prompt?.due || step === undoneFrom || now.step === step) return;
    const isGone = now.viewer === viewer ? now.prompt?.id !== prompt.id : !now.seats[viewer]?.prompt;
    if (isGone && answered !== JSON.stringify({ id, seat: viewer, promptId: prompt.id })) holdInput();
  });

  const reading = readingContext(snapshot);
  return {
    ...reading,
    sharedScreen: computed(() => isSharedScreen(snapshot.value, access())),
    localSeats: computed(() => localSeatsOf(snapshot.value, access())),
    replaying: false,
    isHost: access().kind === 'host',
    turnTo,
    standUp,

    async act(action, options) {
      const prompt = answering();
      // The host would refuse the second half of a double click; there is no need to tell the player so.
      if (!prompt || answered === JSON.stringify(prompt)) return false;
      answered = JSON.stringify(prompt);
      drafts.flush();
      // The host answers within the frame, and redrawing the table would hold up the sight of the move itself.
      if (options?.alreadyShown) await nextPaint();
      if ((await attempt('table.act', { ...prompt, action })) === null) return true;
      answered = null;
      playSound('refuse');
      return false;
    },
    saveDraft(draft) {
      const prompt = answering();
      if (prompt) drafts.send({ ...prompt, draft });
    },
    advise(question, position) {
      drafts.flush();
      return reading.advise(question, position);
    },
    async undo() {
      undoneFrom = snapshot.value.step;
      await attempt('table.undo', { id, step: undoneFrom });
    },
  };
}
