<script setup lang="ts">
import type { Card } from '@shared/games/generals/cards';
import { cardName, supposedName } from '@shared/text/generals-cards';
import CardBack from './CardBack.vue';
import CardFace from './CardFace.vue';

/** Face down without a card. It is as wide as the CSS variable `--card`. */
defineProps<{
  card?: Card | null;
  parachute?: boolean;
  /** A line only supposes that it is here. */ supposed?: boolean;
}>();
</script>

<template>
  <span
    class="playing-card"
    :class="{ supposed }"
    :role="card ? 'img' : undefined"
    :aria-label="card ? (supposed ? supposedName : cardName)(card) : undefined"
  >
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

/* Washed out and hatched, with a question mark. */
.supposed::after {
  position: absolute;
  inset: 0;
  padding: 0 8%;
  border: 0.12rem dashed #5b3a8c;
  border-radius: inherit;
  background: repeating-linear-gradient(135deg, rgb(116 69 159 / 0.22) 0 0.25rem, transparent 0 0.5rem);
  color: #4b2a7a;
  font: 800 calc(var(--card) * 0.36) / 1.1 var(--font-ui);
  text-align: right;
  content: '?';
}

/* A face has up to 120 shapes. They take no part in hit tests, and need no restyling when the cursor changes. */
svg {
  display: block;
  width: 100%;
  height: 100%;
  cursor: default;
  pointer-events: none;
}
</style>
