<!-- What stays up when the party has ended. -->
<script setup lang="ts">
import type { Evening } from '@shared/evening';
import { eveningText } from '@shared/text/evening';
import TvConfetti from './TvConfetti.vue';
import TvEveningScores from './TvEveningScores.vue';
import TvFrame from './TvFrame.vue';

defineProps<{ games: Evening }>();
</script>

<template>
  <TvFrame>
    <div class="farewell" data-page="farewell">
      <h1>{{ eveningText.heading }}</h1>
      <TvEveningScores :games />
      <p>{{ eveningText.saveOnPhone }}</p>
      <TvConfetti />
    </div>
  </TvFrame>
</template>

<style scoped>
.farewell {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.5rem;
  height: 100%;
  padding: 0.8rem 1.5rem;
}

h1,
p {
  text-align: center;
}

h1 {
  font-size: 2.8rem;
}

p {
  font-size: 1.35rem;
}
</style>
