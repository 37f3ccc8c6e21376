import { computed, shallowRef, watch, type Ref } from 'vue';
import type { TableContext } from '@renderer/table/context';
import type { Card } from '@shared/games/generals/cards';
import type { GeneralsTypes, Origin, Side, Turn } from '@shared/games/generals/contract';
import { ORDERS } from '@shared/text/generals-table';
import * as halves from './half-turn';

export type Stage = 'waiting' | 'take' | 'give' | 'send' | 'discard' | 'confirm' | 'sent';

/**
 * The viewer's turn as it is put together, card by card. It is sent as soon as it is whole. It waits while the
 * board `isAway`, showing some other position.
 */
export function useTurn(
  table: TableContext<GeneralsTypes>,
  isAway: Readonly<Ref<boolean>>,
  forecasts: boolean,
) {
  const view = computed(() => table.snapshot.value.view);
  const half = shallowRef(halves.NOTHING);
  /** Picked up, and waiting for the player to say where it goes. */
  const held = shallowRef<Origin | null>(null);
  /** What the turn would become with the card under the pointer or the focus. */
  const preview = shallowRef<Turn | null>(null);
  /** Why the last click did nothing. */
  const objection = shallowRef<string | null>(null);
  const sent = shallowRef(false);

  function show(turn: Turn): void {
    half.value = turn;
    held.value = preview.value = objection.value = null;
    sent.value = false;
  }

  watch(
    [
      () => table.snapshot.value.viewer,
      () => table.snapshot.value.prompt?.id,
      () => table.snapshot.value.id,
      () => view.value.paratrooper,
      isAway,
    ],
    () => {
      const { draft, feedback } = table.snapshot.value;
      show(
        draft && feedback?.canFinish && !isAway.value
          ? { ...draft, discards: [...draft.discards] }
          : halves.NOTHING,
      );
    },
    { immediate: true, flush: 'sync' },
  );

  const overflow = computed(() =>
    halves.isPlaced(view.value, half.value) ? (halves.overflows(view.value, half.value)[0] ?? null) : null,
  );

  const stage = computed((): Stage => {
    if (view.value.ask?.kind !== 'turn' || !table.snapshot.value.prompt || isAway.value) return 'waiting';
    if (sent.value) return 'sent';
    if (held.value) return 'send';
    if (overflow.value) return 'discard';
    if (halves.finished(view.value, half.value)) return 'confirm';
    return half.value.take === null ? 'take' : 'give';
  });
  const isOpen = computed(() => stage.value !== 'waiting' && stage.value !== 'sent');
  const isBegun = computed(() => isOpen.value && (held.value ?? half.value.take ?? half.value.give) !== null);
  /** A Paratrooper that is face down may yet save the day. */
  const isUnseen = computed(() => {
    const { position, paratrooper } = view.value;
    return position.paratroopers[position.mover] && paratrooper === null;
  });
  const isHopeless = computed(
    () =>
      isOpen.value &&
      !isUnseen.value &&
      halves.completions(view.value, halves.NOTHING).every(({ result }) => result === 'loss'),
  );

  async function play(turn: Turn): Promise<void> {
    if (!isOpen.value) return;
    const plain = { ...turn, discards: [...turn.discards] };
    show(plain);
    sent.value = true;
    if (!(await table.act({ type: 'turn', turn: plain }, { alreadyShown: true }))) show(halves.NOTHING);
  }

  function advance(turn: Turn): void {
    if (!isOpen.value) return;
    const whole = halves.finished(view.value, turn);
    if (whole && (whole.result !== 'loss' || isHopeless.value || !forecasts)) return void play(turn);
    show(turn);
    table.saveDraft(turn);
  }

  const destinations = (origin: Origin): Side[] =>
    isOpen.value ? halves.destinations(view.value, half.value, origin) : [];
  const usualDestination = (origin: Origin) => halves.usualDestination(view.value, half.value, origin);
  const sending = (origin: Origin, side: Side | null): Turn | null =>
    side !== null && destinations(origin).includes(side)
      ? halves.sending(view.value, half.value, origin, side)
      : null;

  function send(origin: Origin, side: Side | null): boolean {
    const turn = sending(origin, side);
    if (turn) advance(turn);
    return turn !== null;
  }

  function objectionTo(origin: Origin): string {
    if (!isOpen.value) return ORDERS.notYourTurn;
    const isChoosing = stage.value === 'take' || stage.value === 'give';
    return origin === 'paratrooper' && isChoosing ? ORDERS.paratrooperAlone : ORDERS.notNow;
  }

  /** A click on a card: it goes to its usual place, is picked up, or comes back. */
  function choose(origin: Origin): void {
    if (origin === half.value.take || origin === half.value.give)
      advance(halves.puttingBack(half.value, origin));
    else if (destinations(origin).length === 0) objection.value = objectionTo(origin);
    else if (!send(origin, usualDestination(origin))) {
      held.value = held.value === origin ? null : origin;
      preview.value = objection.value = null;
    }
  }

  function takeBack(): boolean {
    if (!isBegun.value) return false;
    if (held.value) show(half.value);
    else advance(halves.oneStepBack(half.value));
    return true;
  }
  table.undoesFirst?.(takeBack);

  const forecast = (turn: Turn | null) => (preview.value = forecasts ? turn : null);

  return {
    half,
    held,
    preview,
    objection,
    overflow,
    stage,
    isOpen,
    isBegun,
    isHopeless,
    destinations,
    usualDestination,
    choose,
    send,
    takeBack,
    play,
    discard: (card: Card) => advance(halves.discarding(half.value, card)),
    previewSend: (origin: Origin, side = usualDestination(origin)) => forecast(sending(origin, side)),
    previewDiscard: (card: Card) => forecast(halves.discarding(half.value, card)),
    endPreview: () => (preview.value = null),
  };
}
