<!-- Who commands a side, how many fronts it holds, and how much of the audience backs it. -->
<script setup lang="ts">
import { Flag } from 'lucide-vue-next';
import { computed } from 'vue';
import type { GeneralsTypes, Side } from '@shared/games/generals/contract';
import { frontsLed } from '@shared/games/generals/fronts';
import { seatsOf } from '@shared/games/generals/sides';
import { at } from '@shared/lists';
import { BOARD } from '@shared/text/generals-table';
import { generalsTvText as text } from '@shared/text/television';
import SeatFace from '@renderer/components/SeatFace.vue';
import { useTable } from '@renderer/table/context';
import { usePoll } from '@renderer/tv/context';
import TvText from '@renderer/tv/TvText.vue';
import PlayingCard from '../art/PlayingCard.vue';

const { side } = defineProps<{ side: Side }>();

const { snapshot, nameOf } = useTable<GeneralsTypes>();
const call = usePoll('call');
const position = computed(() => snapshot.value.view.position);
const led = computed(() => frontsLed(snapshot.value.view.fronts, side));
const backing = computed(() => {
  const { tally, picked = 0 } = call.value ?? {};
  if (!tally || picked === 0) return null;
  return (tally.find(({ choice }) => choice === side)?.count ?? 0) / picked;
});
</script>

<template>
  <div class="banner">
    <p
      v-for="seat in seatsOf(position.rules, side)"
      :key="seat"
      class="commander"
      :class="{ 'tv-gold': snapshot.seats[seat]?.prompt?.due }"
    >
      <SeatFace :occupant="at(snapshot.seats, seat).occupant" />
      <TvText class="name" :text="nameOf(seat)" :max="1.9" />
      <span v-if="position.paratroopers[seat]" role="img" :aria-label="BOARD.holdsParatrooper(nameOf(seat))">
        <PlayingCard parachute />
      </span>
    </p>
    <p class="standing">
      <span class="flags" role="img" :aria-label="BOARD.tally(led, position.rules.frontsToWin)">
        <Flag v-for="flag in position.rules.frontsToWin" :key="flag" :class="{ held: flag <= led }" />
      </span>
      <span v-if="backing !== null" class="tv-pop">{{ text.backing(backing) }}</span>
    </p>
  </div>
</template>

<style scoped>
.banner {
  --card: 1.4rem;
  display: flex;
  flex-direction: column;
  gap: 0.2rem;
  padding: 0.25rem;
  border-radius: 0.5rem;
  background: var(--banner);
}

.commander,
.standing {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.35rem;
  padding-inline: 0.25rem;
}

.commander {
  flex: 1;
  border-radius: 0.35rem;
  font-size: 2.6rem;
}

.name {
  flex: 1;
}

.flags {
  display: flex;
  font-size: 1.25rem;
}

.flags svg {
  stroke-width: 1.2;
}

.held {
  color: #ffdf8e;
  fill: currentColor;
}
</style>
