import { computed, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Seat, Viewer } from '@shared/games/types';
import { ask, onEvent, online } from '../bridge';
import { isSharedScreen, localSeatsOf, naturalViewer, waitingBehindCurtain, type Access } from './seating';
import { claimWatch } from './watch-claim';

export interface LiveView {
  snapshot: Readonly<Ref<TableSnapshot | null>>;
  /** Why the table could not be opened. */
  problem: Readonly<Ref<string | null>>;
  /** Whom the curtain offers the screen to; empty while it is up. */
  curtain: Readonly<Ref<Seat[]>>;
  /** Someone is at a shared screen alone, with their secrets showing. */
  inPrivate: Readonly<Ref<boolean>>;
  /** Shows a seat's view until it has answered its present prompt. */
  sitDown(seat: Seat): void;
  turnTo(seat: Seat): void;
  standUp(): void;
}

/** Follows one table, asking the host only for the view that this screen should be showing. */
export function useLiveView(id: string, access: () => Access, beforeSwitch: () => void): LiveView {
  const leave = claimWatch();
  const snapshot = shallowRef<TableSnapshot | null>(null);
  const problem = ref<string | null>(null);
  const invited = ref<Seat | null>(null);
  let sitting: { seat: Seat; promptId?: number } | null = null;
  let watched: Viewer = null;
  let disposed = false;

  function wantedViewer(now: TableSnapshot): Viewer {
    if (sitting && now.viewer === sitting.seat) {
      sitting.promptId ??= now.prompt?.id;
      if (!now.prompt || now.prompt.id !== sitting.promptId) sitting = null;
    }
    if (sitting && !localSeatsOf(now, access()).includes(sitting.seat)) sitting = null;
    return sitting?.seat ?? naturalViewer(now, access());
  }

  function receive(now: TableSnapshot): void {
    if (now.id !== id || disposed) return;
    const wanted = wantedViewer(now);
    if (wanted === now.viewer) snapshot.value = now;
    if (wanted !== watched) void follow(wanted);
  }

  async function follow(viewer: Viewer): Promise<void> {
    beforeSwitch();
    watched = viewer;
    const reply = await ask('table.watch', { id, viewer });
    if (watched !== viewer) return;
    problem.value = reply.ok || reply.error.code === 'offline' ? null : reply.error.message;
    if (reply.ok) receive(reply.value);
  }

  function reconsider(): void {
    if (snapshot.value) receive(snapshot.value);
  }

  function sitDown(seat: Seat): void {
    sitting = { seat };
    invited.value = null;
    reconsider();
  }

  function standUp(): void {
    sitting = null;
    reconsider();
  }

  onEvent('table', receive);
  watch(() => JSON.stringify(access()), reconsider);
  watch(online, (connected) => connected && follow(watched));
  onScopeDispose(() => {
    disposed = true;
    beforeSwitch();
    leave();
  });
  void follow(null);

  const inPrivate = computed(
    () => snapshot.value?.prompt?.secret === true && isSharedScreen(snapshot.value, access()),
  );
  const curtain = computed(() => {
    const waiting =
      snapshot.value && !snapshot.value.prompt?.due ? waitingBehindCurtain(snapshot.value, access()) : [];
    return waiting.toSorted((a, b) => Number(b === invited.value) - Number(a === invited.value));
  });

  return {
    snapshot,
    problem,
    curtain,
    inPrivate,
    sitDown,
    standUp,
    turnTo(seat) {
      if (!snapshot.value?.seats[seat]?.prompt?.secret) return sitDown(seat);
      invited.value = seat;
      standUp();
    },
  };
}
