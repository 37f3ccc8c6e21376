<!-- Whoever has won something, in a burst of light. -->
<script setup lang="ts">
import type { Occupant } from '@shared/contract/snapshot';
import SeatFace from '../components/SeatFace.vue';
import TvConfetti from './TvConfetti.vue';
import TvText from './TvText.vue';

defineProps<{ winners: Occupant[]; title: string; confetti?: boolean }>();
</script>

<template>
  <div class="winners" :style="{ '--count': winners.length }">
    <div class="rays" />
    <div class="faces">
      <SeatFace v-for="(occupant, index) in winners" :key="index" class="tv-pop" :occupant />
    </div>
    <p class="title tv-gold tv-display tv-slam"><TvText :text="title" :max="4.6" /></p>
    <TvConfetti v-if="confetti" />
  </div>
</template>

<style scoped>
.winners {
  position: relative;
  display: grid;
  grid-template: 17rem 6.4rem / minmax(0, 1fr);
  align-content: center;
  gap: 0.8rem;
  overflow: clip;
  isolation: isolate;
}

.rays {
  position: absolute;
  inset: 0;
  z-index: -1;
  background: repeating-conic-gradient(at 50% 38%, var(--gold) 0 6deg, #0000 0 18deg);
  mask: radial-gradient(closest-side, #0009, #0000);
  animation: tv-pop calc(0.9s * var(--motion)) ease-out;
}

.faces {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1rem;
  font-size: min(15rem, 58rem / var(--count) - 1rem);
}

.faces > * {
  box-shadow:
    0 0 0 0.03em var(--tv-cream),
    var(--shadow-large);
}

.title {
  --delay: calc(0.35s * var(--motion));
  display: grid;
  justify-self: center;
  width: 44rem;
  padding: 0.3rem 1.5rem;
  border-radius: 0.6rem;
  box-shadow: 0 0.3rem 0 #a87c14;
  text-align: center;
  rotate: -2deg;
}
</style>
