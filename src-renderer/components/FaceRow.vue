<script setup lang="ts">
import type { Occupant } from '@shared/contract/snapshot';
import SeatFace from './SeatFace.vue';

defineProps<{ occupants: Occupant[] }>();
</script>

<template>
  <span class="face-row"><SeatFace v-for="(occupant, seat) in occupants" :key="seat" :occupant /></span>
</template>

<style scoped>
.face-row {
  display: flex;
  padding-left: 0.55rem;
  font-size: 1.9rem;
}

.face-row > * {
  margin-left: -0.55rem;
  box-shadow: 0 0 0 0.12rem var(--surface);
}
</style>
