<script setup lang="ts">
import { paperText } from '@shared/text/scorpion-table';

defineProps<{ score: number }>();
</script>

<template>
  <p class="stamp tv-slam">
    <span>{{ paperText.score }}</span>
    <b>{{ score }}</b>
    <span>{{ paperText.outOf }}</span>
  </p>
</template>

<style scoped>
.stamp {
  display: grid;
  flex: none;
  place-content: center;
  width: 9.4em;
  height: 9.4em;
  border: 0.4em double;
  border-radius: 50%;
  color: var(--press-red);
  text-align: center;
  text-transform: uppercase;
  rotate: -9deg;
}

b {
  font-size: 3.8em;
  line-height: 1.05;
}
</style>
