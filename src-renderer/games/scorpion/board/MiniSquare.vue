<script setup lang="ts">
import { computed } from 'vue';
import type { Place, PlacedCard } from '@shared/games/scorpion/contract';
import { boundsOf } from '@shared/games/scorpion/grid';
import CardClipping from './CardClipping.vue';

const { cards } = defineProps<{ cards: (Place & Pick<PlacedCard, 'kind' | 'text'>)[]; label: string }>();

const box = computed(() => boundsOf(cards));
const tracks = computed(() => {
  const { top, left, bottom, right } = box.value;
  return { '--rows': bottom - top + 1, '--columns': right - left + 1 };
});
</script>

<template>
  <div class="square" role="img" :aria-label="label" :style="tracks">
    <CardClipping
      v-for="{ row, column, kind, text } in cards"
      :key="`${row},${column}`"
      :style="{ gridArea: `${row - box.top + 1} / ${column - box.left + 1}` }"
      :kind="kind"
      :text="text"
    />
  </div>
</template>

<style scoped>
.square {
  display: grid;
  grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), 1fr);
  gap: 0.25em;
  width: 100%;
  aspect-ratio: calc(var(--columns) * 1.6) / var(--rows);
  padding: 0.45em;
  background: var(--mat);
}
</style>
