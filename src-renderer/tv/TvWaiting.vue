<!-- Everyone at the table, with a tick for those whom nobody is waiting for. -->
<script setup lang="ts">
import { Check, Ellipsis } from 'lucide-vue-next';
import { computed, watch } from 'vue';
import type { Seat } from '@shared/games/types';
import { tvText } from '@shared/text/television';
import { playSound } from '../kit/sound';
import { useTable } from '../table/context';
import TvPlates from './TvPlates.vue';

const { snapshot } = useTable();
const occupants = computed(() => snapshot.value.seats.map(({ occupant }) => occupant));
const isReady = (seat: Seat): boolean => !snapshot.value.seats[seat]?.prompt?.due;
watch(
  () => occupants.value.filter((_occupant, seat) => isReady(seat)).length,
  (now, before) => now > before && playSound('pick'),
);
</script>

<template>
  <TvPlates v-slot="{ index }" :occupants :lit="isReady">
    <Check v-if="isReady(index)" class="mark tv-pop" role="img" :aria-label="tvText.ready" />
    <Ellipsis v-else class="mark" role="img" :aria-label="tvText.busy" />
  </TvPlates>
</template>

<style scoped>
.mark {
  font-size: 1.4rem;
  stroke-width: 3.5;
}
</style>
