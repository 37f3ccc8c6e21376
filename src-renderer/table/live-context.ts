import { computed, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { at } from '@shared/lists';
import { ask, attempt } from '../bridge';
import { openTable } from '../games/launch';
import { playSound } from '../kit/sound';
import type { TableContext } from './context';
import type { createDraftSender } from './draft-sender';
import type { LiveView } from './live-view';
import { isSharedScreen, localSeatsOf, type Access } from './seating';

export function liveContext(
  snapshot: Readonly<Ref<TableSnapshot>>,
  access: () => Access,
  { turnTo, standUp }: LiveView,
  drafts: ReturnType<typeof createDraftSender>,
): TableContext {
  const { id } = snapshot.value;
  let answered: string | null = null;

  function answering(): { id: string; seat: number; promptId: number } | null {
    const { viewer, prompt } = snapshot.value;
    return viewer === null || !prompt ? null : { id, seat: viewer, promptId: prompt.id };
  }

  return {
    snapshot,
    sharedScreen: computed(() => isSharedScreen(snapshot.value, access())),
    localSeats: computed(() => localSeatsOf(snapshot.value, access())),
    replaying: false,
    isHost: access().kind === 'host',
    nameOf: (seat) => at(snapshot.value.seats, seat).occupant.name,
    turnTo,
    standUp,

    async act(action) {
      const prompt = answering();
      // The host would refuse the second half of a double click; there is no need to tell the player so.
      if (!prompt || answered === JSON.stringify(prompt)) return false;
      answered = JSON.stringify(prompt);
      drafts.flush();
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
      return ask('table.advise', { id, viewer: snapshot.value.viewer, question, at: position });
    },
    undo: async () => void (await attempt('table.undo', { id, step: snapshot.value.step })),
    replay: () => ask('table.replay', { id, viewer: snapshot.value.viewer }),
    playOn: async (step) => openTable(await attempt('table.playOn', { id, step })),
  };
}
