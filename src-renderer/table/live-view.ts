import { computed, nextTick, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Seat, Viewer } from '@shared/games/types';
import { tableText } from '@shared/text/table';
import { ask, onEvent, online } from '../bridge';
import { kept } from '../kit/kept';
import type { TableContext } from './context';
import { isSharedScreen, localSeatsOf, naturalViewer, waitingBehindCurtain, type Access } from './seating';
import { veil } from './veil';
import { claimWatch } from './watch-claim';

export interface LiveView extends Pick<
  TableContext,
  'sharedScreen' | 'localSeats' | 'veiled' | 'askCurtain' | 'turnTo' | 'standUp'
> {
  /** All that may be drawn: while `veiled`, it holds no secret. */
  snapshot: Readonly<Ref<TableSnapshot | null>>;
  /** Why there is no table to show. */
  problem: Readonly<Ref<string | null>>;
  /** Whom the curtain offers the screen to. One that was asked for can be dismissed with `standUp`. */
  curtain: Readonly<Ref<{ seats: Seat[]; wasAsked: boolean } | null>>;
  /** Someone at a shared screen has answered to their name, and their secrets are showing. */
  inPrivate: Readonly<Ref<boolean>>;
  /** Changes when the game's table must be built afresh, so that nothing of one person's is left for the next. */
  tableKey: Readonly<Ref<string>>;
  /** Shows a seat's secrets until they are hidden again or its prompt changes. */
  liftCurtain(seat: Seat): void;
}

/** Follows one table, asking the host only for the view that this screen should be showing. */
export function useLiveView(id: string, givenAccess: () => Access, beforeSwitch: () => void): LiveView {
  const leave = claimWatch();
  const shown = shallowRef<{ whole: TableSnapshot; isNamed: boolean } | null>(null);
  const problem = ref<string | null>(null);
  const request = shallowRef<{ seats: Seat[]; settle(lifted: boolean): void } | null>(null);
  const hidings = ref(0);
  /** Whoever gives their seat to a bot may still be sitting there. */
  const wasShared = kept(`shared:${id}`, false);
  let sitting: { seat: Seat; isNamed: boolean; promptId?: number | null } | null = null;
  let watched: Viewer = null;
  let disposed = false;

  function access(): Access {
    const given = givenAccess();
    return given.kind === 'host' && wasShared.value ? { ...given, shared: true } : given;
  }

  function wantedViewer(now: TableSnapshot): Viewer {
    if (sitting && now.viewer === sitting.seat) {
      const promptId = now.prompt?.id ?? null;
      if (sitting.promptId === undefined) sitting.promptId = promptId;
      if (promptId !== sitting.promptId || (!now.prompt && !sitting.isNamed)) sitting = null;
    }
    if (sitting?.isNamed && (now.paused || now.outcome)) sitting = null;
    if (sitting && !localSeatsOf(now, access()).includes(sitting.seat)) sitting = null;
    return sitting?.seat ?? naturalViewer(now, access());
  }

  function endRequest(lifted: boolean): void {
    const { settle } = request.value ?? {};
    request.value = null;
    // Whoever asked goes on only once the table has been given the secrets.
    if (settle) void nextTick(() => settle(lifted));
  }

  function show(whole: TableSnapshot, isNamed: boolean): void {
    const { whole: before = whole, isNamed: wasNamed = false } = shown.value ?? {};
    shown.value = { whole, isNamed };
    const movedOn = before.step !== whole.step && before.prompt?.id !== whole.prompt?.id;
    // After a move that everyone sees, the table stays to play it out.
    const playedOpenly = movedOn && before.prompt && !before.prompt.secret;
    if (wasNamed && !isNamed && !playedOpenly) hidings.value++;
    if (isNamed || movedOn || whole.paused || whole.outcome) endRequest(isNamed);
  }

  function receive(now: TableSnapshot): void {
    if (now.id !== id || disposed) return;
    if (localSeatsOf(now, access()).length > 1) wasShared.value = true;
    const wanted = wantedViewer(now);
    if (wanted !== watched) void follow(wanted);
    else if (wanted === now.viewer) show(now, sitting?.isNamed ?? false);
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
    if (shown.value) receive(shown.value.whole);
  }

  function sit(next: typeof sitting): void {
    sitting = next;
    // Secrets go at once, without waiting for the host.
    if (shown.value?.isNamed) show(shown.value.whole, false);
    reconsider();
  }

  function standUp(): void {
    endRequest(false);
    sit(null);
  }

  const sharedScreen = computed(() => shown.value !== null && isSharedScreen(shown.value.whole, access()));
  const inPrivate = computed(() => sharedScreen.value && shown.value?.isNamed === true);
  const veiled = computed(() => sharedScreen.value && !inPrivate.value && !shown.value?.whole.outcome);
  const snapshot = computed(
    () => shown.value && (veiled.value ? veil(shown.value.whole) : shown.value.whole),
  );

  async function askCurtain(seats: Seat[]): Promise<boolean> {
    if (!veiled.value && (!inPrivate.value || seats.some((seat) => seat === snapshot.value?.viewer)))
      return true;
    standUp();
    return new Promise((settle) => (request.value = { seats, settle }));
  }

  onEvent('table', receive);
  onEvent('tableGone', (gone) => gone.id === id && (problem.value = tableText.deleted));
  watch(() => JSON.stringify(access()), reconsider);
  watch(online, (connected) => connected && follow(watched));
  onScopeDispose(() => {
    disposed = true;
    beforeSwitch();
    leave();
  });
  void follow(null);

  return {
    snapshot,
    problem,
    sharedScreen,
    inPrivate,
    veiled,
    localSeats: computed(() => (shown.value ? localSeatsOf(shown.value.whole, access()) : [])),
    curtain: computed(() => {
      if (request.value) return { seats: request.value.seats, wasAsked: true };
      if (!snapshot.value || inPrivate.value || snapshot.value.prompt?.due) return null;
      const seats = waitingBehindCurtain(snapshot.value, access());
      return seats.length > 0 ? { seats, wasAsked: false } : null;
    }),
    tableKey: computed(() => {
      const isSecret = inPrivate.value && snapshot.value?.prompt?.secret;
      return `${hidings.value} ${snapshot.value?.edition ?? 0} ${isSecret ? snapshot.value?.viewer : 'open'}`;
    }),
    askCurtain,
    standUp,
    liftCurtain: (seat) => sit({ seat, isNamed: true }),
    turnTo(seat) {
      if (shown.value?.whole.seats[seat]?.prompt?.secret) void askCurtain([seat]);
      else sit({ seat, isNamed: false });
    },
  };
}
