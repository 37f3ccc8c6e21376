<!-- The writing timer, for the whole of its time. CountdownClock makes a noise about the last of it. -->
<script setup lang="ts">
import { Timer } from 'lucide-vue-next';
import { computed } from 'vue';
import { tableText } from '@shared/text/theory';
import { useCountdown } from '@renderer/table/countdown';
import { useTheory } from './use-theory';

const { clock, view } = useTheory();
const whole = computed(() =>
  view.value.options.timerSeconds && clock.value ? { ...clock.value, countdownMs: Infinity } : null,
);
const seconds = useCountdown(() => whole.value);
</script>

<template>
  <span v-if="seconds !== null" class="time-left" role="timer" :aria-label="tableText.timer">
    <Timer aria-hidden="true" />{{ tableText.timeLeft(seconds) }}
  </span>
</template>

<style scoped>
.time-left {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  min-width: 4em;
  font: 600 1.3rem var(--font-condensed);
  font-variant-numeric: tabular-nums;
}
</style>
