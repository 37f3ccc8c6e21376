<script setup lang="ts">
import type { Card } from '@shared/games/generals/cards';
import { cardName } from '@shared/text/generals-cards';
import CardBack from './CardBack.vue';
import CardFace from './CardFace.vue';

/** Face down without a card. It is as wide as the CSS variable `--card`. */
defineProps<{ card?: Card | null; parachute?: boolean }>();
</script>

<template>
  <span class="playing-card" :role="card ? 'img' : undefined" :aria-label="card ? cardName(card) : undefined">
    <svg viewBox="-50 -70 100 140" aria-hidden="true">
      <CardFace v-if="card" :card />
      <CardBack v-else :parachute />
    </svg>
  </span>
</template>

<style scoped>
.playing-card {
  position: relative;
  display: block;
  flex: none;
  width: var(--card);
  height: calc(var(--card) * 1.4);
  border-radius: calc(var(--card) * 0.07);
  box-shadow:
    0 0.05rem 0.1rem rgb(0 0 0 / 0.3),
    0 0.15rem 0.45rem rgb(0 0 0 / 0.22);
  user-select: none;
}

svg {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
