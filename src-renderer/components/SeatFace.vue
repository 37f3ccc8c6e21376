<script setup lang="ts">
import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import { seedFrom } from '@shared/random';
import { lookOf } from './bot-looks';

const COLOURS = ['#1d5c52', '#a8321c', '#5b3d94', '#22508f', '#8a5300', '#962a5e'];

const { occupant } = defineProps<{ occupant: Occupant }>();
const look = computed(() => (occupant.kind === 'bot' ? lookOf(occupant.bot) : null));
const initial = computed(() => [...occupant.name][0]?.toUpperCase());
</script>

<template>
  <svg
    class="seat-face"
    viewBox="0 0 64 64"
    aria-hidden="true"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <template v-if="look">
      <rect width="64" height="64" :fill="look.backdrop" />
      <rect x="17" y="53" width="30" height="20" rx="7" fill="#77828a" />
      <rect x="11" y="32" width="42" height="9" rx="3" fill="#77828a" />
      <rect x="15" y="20" width="34" height="32" rx="10" fill="#f7f4ec" stroke="#26201a" stroke-width="1.5" />
      <path d="M25 34v2M39 34v2" stroke="#26201a" stroke-width="4.5" />
      <path :d="look.mouth" fill="none" stroke="#26201a" stroke-width="2" />
      <path
        v-for="{ path, fill, stroke } in look.extras"
        :key="path"
        :d="path"
        :fill="fill ?? 'none'"
        :stroke
        stroke-width="2"
      />
    </template>
    <template v-else>
      <rect width="64" height="64" :fill="COLOURS[seedFrom(occupant.name) % COLOURS.length]" />
      <text x="32" y="44" text-anchor="middle" fill="#fff">{{ initial }}</text>
    </template>
  </svg>
</template>

<style scoped>
.seat-face {
  display: block;
  flex: none;
  width: 1em;
  height: 1em;
  border-radius: 50%;
}

text {
  font: 650 34px var(--font-display);
}
</style>
