<script setup lang="ts">
import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import { BOTS } from '@shared/games/theory/bots';
import { seedFrom } from '@shared/random';
import { botPortrait } from './bot-looks';
import { FACE_LOOKS } from './face-looks';

const COLOURS = ['#1d5c52', '#a8321c', '#5b3d94', '#22508f', '#8a5300', '#962a5e'];

const TWINS = BOTS.map(({ twin }) => twin);

const { occupant } = defineProps<{ occupant: Occupant }>();
const look = computed(() =>
  occupant.kind === 'bot' ? botPortrait(occupant.bot) : occupant.face && FACE_LOOKS[occupant.face],
);
/** A second bot of one personality wears other colours. */
const isTwin = computed(() => occupant.kind === 'bot' && TWINS.includes(occupant.name));
const initial = computed(() => [...occupant.name][0]?.toUpperCase());
</script>

<template>
  <svg
    class="seat-face"
    viewBox="0 0 64 64"
    :style="isTwin ? { filter: 'hue-rotate(140deg) saturate(1.5)' } : undefined"
    aria-hidden="true"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <template v-if="look">
      <rect width="64" height="64" :fill="look.backdrop" />
      <template v-for="({ path, fill = 'none', stroke, width, mirrored }, index) in look.shapes" :key="index">
        <path :d="path" :fill :stroke :stroke-width="width" />
        <path
          v-if="mirrored"
          :d="path"
          :fill
          :stroke
          :stroke-width="width"
          transform="matrix(-1 0 0 1 64 0)"
        />
      </template>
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
