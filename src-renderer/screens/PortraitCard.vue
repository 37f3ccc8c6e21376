<script setup lang="ts">
import type { Occupant } from '@shared/contract/snapshot';
import { setupText } from '@shared/text/setup';
import SeatFace from '../components/SeatFace.vue';

defineProps<{ occupant: Occupant; name: string; blurb: string; rating?: number; chosen: boolean }>();
</script>

<template>
  <button type="button" class="portrait-card" :aria-pressed="chosen">
    <SeatFace class="face" :occupant />
    <strong>{{ name }}</strong>
    <span class="muted">
      <b v-if="rating">{{ setupText.rating(rating) }}</b>
      {{ blurb }}
    </span>
  </button>
</template>

<style scoped>
.portrait-card {
  display: grid;
  grid-template: auto 1fr / auto 1fr;
  column-gap: 0.7rem;
  padding: 0.6rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius-large);
  background: var(--raised);
  text-align: start;
}

.portrait-card:hover,
.portrait-card[aria-pressed='true'] {
  background: var(--accent-soft);
}

.portrait-card[aria-pressed='true'] {
  box-shadow: 0 0 0 0.17rem var(--accent);
}

.face {
  grid-row: span 2;
  align-self: center;
  font-size: 4.2rem;
}

span {
  font-size: 0.8rem;
  line-height: 1.25;
}

b {
  display: block;
  color: var(--accent);
  font-weight: 600;
}
</style>
