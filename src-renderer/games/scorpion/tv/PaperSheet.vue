<!-- A page of the newspaper, under its masthead. -->
<script setup lang="ts">
import { paperText } from '@shared/text/scorpion-table';
import ScorpionMark from '../paper/ScorpionMark.vue';
</script>

<template>
  <article class="sheet paper">
    <h2><ScorpionMark />{{ paperText.name }}</h2>
    <slot />
  </article>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.6rem;
  padding: 0.4rem 1.6rem 1rem;
}

h2 {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1rem;
  border-bottom: 0.3rem double;
  font: 700 3rem / 1.3 var(--font-blackletter);
}

svg {
  height: 2.6rem;
  color: var(--press-red);
}
</style>
