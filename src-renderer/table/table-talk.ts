import { computed, shallowRef, watch, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { createRandom, seedFrom } from '@shared/random';
import { talkOf, type Occasion } from '@shared/text/table-talk';
import { useSettings } from '../stores/settings';

const SHOWN_MS = 3500;
/** One move in this many gets a remark. */
const MOVES_PER_REMARK = 7;

/** One voice at a time, or the bubbles would cover each other. */
const floor = shallowRef<{ speakerId: symbol; remark: string } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

function occasionFor(seat: Seat, now: TableSnapshot, before: TableSnapshot | undefined): Occasion | null {
  if (now.step === 0) return before ? null : 'hello';
  if (!before || now.step <= before.step) return null;
  if (now.outcome) return before.outcome ? null : now.outcome.winners.includes(seat) ? 'won' : 'lost';
  const finishedMove = before.seats[seat]?.prompt?.due && !now.seats[seat]?.prompt?.due;
  return finishedMove && seedFrom(now.id, now.step) % MOVES_PER_REMARK === 0 ? 'moved' : null;
}

/** A bot's passing remark. It depends only on what is public, so it can give nothing away. */
export function useTableTalk(
  snapshot: Readonly<Ref<TableSnapshot>>,
  seat: () => Seat,
): Readonly<Ref<string | null>> {
  const settings = useSettings();
  const speakerId = Symbol();
  watch(
    snapshot,
    (now, before) => {
      const occupant = now.seats[seat()]?.occupant;
      const occasion = occasionFor(seat(), now, before);
      if (occupant?.kind !== 'bot' || !occasion || !settings.values.tableTalk || now.tutorial) return;
      const random = createRandom(seedFrom(now.id, now.step));
      const speaker = random.pick(
        now.seats.flatMap((status, index) => (status.occupant.kind === 'bot' ? index : [])),
      );
      const lines = talkOf(occupant.bot)?.[occasion];
      if (!lines || (occasion !== 'moved' && speaker !== seat())) return;
      floor.value = { speakerId, remark: random.pick(lines) };
      clearTimeout(timer);
      timer = setTimeout(() => (floor.value = null), SHOWN_MS);
    },
    { immediate: true },
  );
  return computed(() => (floor.value?.speakerId === speakerId ? floor.value.remark : null));
}
