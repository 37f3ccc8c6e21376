<script setup lang="ts">
import { changeLabel } from '@shared/text/rating';

defineProps<{ change: number }>();
</script>

<template>
  <span class="rating-step" :class="{ down: change < 0 }">{{ changeLabel(change) }}</span>
</template>

<style scoped>
.rating-step {
  --tone: var(--good);
  padding: 0.05em 0.5em;
  border-radius: 1em;
  background: color-mix(in srgb, var(--tone) 12%, var(--surface));
  color: var(--tone);
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.down {
  --tone: var(--bad);
}
</style>
