<script setup lang="ts">
import type { Card } from '@shared/games/generals/cards';
import PlayingCard from '../art/PlayingCard.vue';

defineProps<{ cards: Card[]; leading?: boolean; struck?: Card }>();
</script>

<template>
  <span class="group" :class="{ leading }">
    <PlayingCard v-for="card in cards" :key="card" :card :class="{ struck: card === struck }" />
  </span>
</template>

<style scoped>
.group {
  display: flex;
  padding: 0.3rem;
  border-radius: 0.4rem;
}

.leading {
  background: color-mix(in srgb, var(--banner) 30%, transparent);
  box-shadow: inset 0 0 0 0.12rem var(--side);
}

.playing-card + .playing-card {
  margin-left: calc(var(--card) * -0.55);
}

.struck {
  filter: grayscale(1) brightness(0.75);
  rotate: -10deg;
  translate: -0.4rem -0.3rem;
}
</style>
