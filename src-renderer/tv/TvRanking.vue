<!-- Up to twelve scores, best first. Over `ms` they come in from the last place up. The slot is their unit. -->
<script setup lang="ts">
import { Crown } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import SeatFace from '../components/SeatFace.vue';
import TvText from './TvText.vue';

const ONE_COLUMN = 6;

const { rows, ms = 0 } = defineProps<{ rows: { occupant: Occupant; score: number }[]; ms?: number }>();

const ranked = computed(() =>
  rows
    .toSorted((a, b) => b.score - a.score)
    .map((row, index) => {
      const place = 1 + rows.filter(({ score }) => score > row.score).length;
      const delay = `${ms * 0.75 * (1 - (index + 1) / rows.length)}ms`;
      return { ...row, place, leads: place === 1 && row.score > 0, delay };
    }),
);
const columns = computed(() => Math.ceil(rows.length / ONE_COLUMN));
</script>

<template>
  <ol class="ranking" :style="{ '--rows': Math.ceil(rows.length / columns) }">
    <li
      v-for="({ occupant, score, place, leads, delay }, index) in ranked"
      :key="index"
      class="tv-panel tv-rise"
      :class="{ 'tv-gold': leads }"
      :style="{ '--delay': delay }"
    >
      <span class="place"
        ><Crown v-if="leads" aria-hidden="true" /><template v-else>{{ place }}</template></span
      >
      <SeatFace class="face" :occupant />
      <TvText class="name" :text="occupant.name" :max="2.2" />
      <slot />
      <b>{{ score }}</b>
    </li>
  </ol>
</template>

<style scoped>
.ranking {
  --token: 2.4rem;
  display: grid;
  grid-template-rows: repeat(var(--rows), minmax(0, 5.5rem));
  grid-auto-columns: minmax(0, 40rem);
  grid-auto-flow: column;
  place-content: center;
  gap: 0.5rem 1rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.8rem;
  padding: 0.2rem 1rem 0.2rem 0.6rem;
}

.place {
  display: grid;
  place-items: center;
  width: 2.2rem;
  font-size: 1.7rem;
  font-weight: 300;
}

.face {
  font-size: 3.5rem;
}

.name {
  flex: 1;
}

b {
  min-width: 2.6rem;
  font-size: 2.6rem;
  text-align: right;
}
</style>
