<script setup lang="ts">
import { Flame } from 'lucide-vue-next';
import { dailyText } from '@shared/text/daily';

defineProps<{ days: number; spelledOut?: boolean }>();
</script>

<template>
  <span
    v-if="days > 0"
    class="streak"
    role="img"
    :aria-label="dailyText.streak(days)"
    :title="dailyText.streak(days)"
  >
    <Flame aria-hidden="true" />{{ spelledOut ? dailyText.streak(days) : days }}
  </span>
</template>

<style scoped>
.streak {
  display: inline-flex;
  align-items: center;
  gap: 0.15em;
  color: var(--warn);
  font-weight: 700;
  white-space: nowrap;
}

svg {
  fill: var(--gold);
}
</style>
