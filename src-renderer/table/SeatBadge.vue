<script setup lang="ts">
import { Crown } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { tableText } from '@shared/text/table';
import SeatFace from '../components/SeatFace.vue';
import { useTable } from './context';
import { useCountdown } from './countdown';
import { useSuspense } from './suspense';
import { useTableTalk } from './table-talk';

const { seat } = defineProps<{
  seat: Seat;
  compact?: boolean;
  talkAbove?: boolean;
  /** One of a rail of seats: its talk stays close, and on a phone it is a face with the name beneath. */
  inRail?: boolean;
}>();
const { snapshot, replaying } = useTable();

const status = computed(() => at(snapshot.value.seats, seat));
const due = computed(() => status.value.prompt?.due === true && !status.value.prompt.communal);
const seconds = useCountdown(() => status.value.clock);
const remark = useTableTalk(snapshot, () => seat);
const inSuspense = useSuspense();

/** What a model is doing, or who made its last move. Before and after play, its name. */
const modelNote = computed(() => {
  const { occupant, activity, sources } = status.value;
  if (occupant.kind !== 'bot' || !occupant.model) return null;
  const source = Object.values(sources).at(-1);
  if (activity && activity !== 'moving') return tableText.activity[activity];
  return source && !snapshot.value.outcome ? tableText.lastMove[source] : occupant.model;
});
</script>

<template>
  <div class="seat-badge" :class="{ due, compact, 'in-rail': inRail }" :data-seat="seat">
    <span class="portrait">
      <SeatFace :occupant="status.occupant" />
      <span v-if="seconds !== null" class="mark count" role="timer">{{ seconds }}</span>
      <span v-else-if="!inSuspense && snapshot.outcome?.winners.includes(seat)" class="mark"
        ><Crown aria-hidden="true"
      /></span>
      <span v-else-if="due" class="mark dots" :class="{ thinking: status.activity }" aria-hidden="true"
        ><i /><i /><i
      /></span>
    </span>
    <span class="words">
      <span class="name" :title="status.occupant.name">{{ status.occupant.name }}</span>
      <span v-if="due" class="sr-only">{{ tableText.toMove }}</span>
      <span v-if="$slots.default" class="detail"><slot /></span>
      <span v-if="modelNote" class="detail" :title="modelNote" data-testid="model-note">{{ modelNote }}</span>
    </span>
    <span
      v-if="remark && !replaying && !inSuspense"
      class="remark"
      :class="{ above: talkAbove }"
      aria-hidden="true"
      >{{ remark }}</span
    >
  </div>
</template>

<style scoped>
.seat-badge {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 0.6rem;
  min-width: 0;
  max-width: 100%;
  font-family: var(--font-ui);
}

.portrait {
  position: relative;
  flex: none;
  border-radius: 50%;
  font-size: 2.7rem;
}

.compact .portrait {
  font-size: 2rem;
}

.due .portrait {
  box-shadow: 0 0 0 0.2rem var(--gold);
}

.mark {
  position: absolute;
  inset: auto -0.3rem -0.2rem auto;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.12rem;
  min-width: 1.3rem;
  height: 1.1rem;
  padding-inline: 0.2rem;
  border-radius: 1rem;
  background: var(--gold);
  color: #26201a;
  font-size: 0.72rem;
  font-weight: 700;
}

.count {
  background: #ac2f1c;
  color: #fff;
}

.dots {
  height: 0.75rem;
}

.dots i {
  width: 0.2rem;
  height: 0.2rem;
  border-radius: 50%;
  background: currentColor;
}

.thinking i {
  animation: think 0.9s steps(3) infinite alternate;
}

.thinking i:nth-child(2) {
  animation-delay: 0.3s;
}

.thinking i:nth-child(3) {
  animation-delay: 0.6s;
}

@keyframes think {
  to {
    opacity: 0.15;
  }
}

.words {
  display: grid;
  min-width: 0;
  line-height: 1.25;
}

.name,
.detail {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.name {
  font-weight: 650;
}

.compact .name {
  font-size: 0.9rem;
}

.detail {
  font-size: 0.8rem;
}

.remark {
  position: absolute;
  inset: var(--talk-place, calc(100% + 0.4rem) auto auto 0);
  z-index: 30;
  width: max-content;
  max-width: max(100%, 11rem);
  padding: 0.35rem 0.65rem;
  border-radius: var(--talk-corners, 0.15rem 0.8rem 0.8rem);
  background: #fffdf7;
  box-shadow: var(--shadow-large);
  color: #26201a;
  font-size: 0.85rem;
  line-height: 1.25;
  pointer-events: none;
}

.remark.above {
  inset: var(--talk-place, auto auto calc(100% + 0.4rem) 0);
  border-radius: var(--talk-corners, 0.8rem 0.8rem 0.8rem 0.15rem);
}

.in-rail .remark {
  margin-top: -0.3rem;
  padding-block: 0.2rem;
  font-size: 0.8rem;
}

@container table (max-width: 50rem) {
  .in-rail {
    flex-direction: column;
    gap: 0.2rem;
    width: 100%;
  }

  .in-rail .portrait {
    font-size: 2rem;
  }

  .in-rail .words {
    max-width: 100%;
    font-size: 0.68rem;
  }

  .in-rail .remark {
    display: none;
  }
}
</style>
