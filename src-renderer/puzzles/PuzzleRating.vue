<script setup lang="ts">
import type { PuzzleRecord } from '@shared/contract/puzzles';
import { PUZZLES as text } from '@shared/text/puzzles';

const { change = null } = defineProps<{ record: PuzzleRecord; change?: number | null }>();
</script>

<template>
  <p class="rating" data-testid="puzzle-rating">
    <strong :title="record.provisional ? text.provisional : undefined">
      {{ text.ratingValue(record.rating, record.provisional) }}
    </strong>
    <b v-if="change !== null" :class="change < 0 ? 'down' : 'up'">{{ text.change(change) }}</b>
    <span v-if="record.run > 1">{{ text.run(record.run) }}</span>
  </p>
</template>

<style scoped>
.rating {
  display: flex;
  align-items: baseline;
  gap: 0.5rem;
  font-variant-numeric: tabular-nums;
}

strong {
  font: 650 2rem/1.1 var(--font-display);
}

b {
  font-size: 1.1rem;
}

.up {
  color: var(--good);
}

.down {
  color: var(--bad);
}

span {
  margin-left: auto;
  font-weight: 600;
}
</style>
