<script setup lang="ts">
import { Check, Lightbulb, X } from 'lucide-vue-next';
import type { PuzzleRecord } from '@shared/contract/puzzles';
import { PUZZLES as text } from '@shared/text/puzzles';

const ICONS = { solved: Check, hinted: Lightbulb, missed: X };

defineProps<{ recent: PuzzleRecord['recent'] }>();
</script>

<template>
  <ol v-if="recent.length > 0" :aria-label="text.recent">
    <li
      v-for="({ result, change }, index) in recent"
      :key="index"
      :class="result"
      :title="text.result(result, change)"
    >
      <component :is="ICONS[result]" aria-hidden="true" />
      <span class="sr-only">{{ text.result(result, change) }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  gap: 0.18rem;
  padding: 0;
  list-style: none;
}

li {
  position: relative;
  display: grid;
  place-items: center;
  width: 1.25rem;
  height: 1.25rem;
  border-radius: 0.3rem;
  background: var(--good);
  color: var(--surface);
  font-size: 0.75rem;
}

.hinted {
  background: var(--warn);
}

.missed {
  background: var(--bad);
}

svg {
  stroke-width: 3;
}
</style>
