<script setup lang="ts">
import { computed } from 'vue';
import type { Absence } from '@shared/contract/party';
import { hostingText } from '@shared/text/party';
import { useCountdown } from '../table/countdown';

const { absence } = defineProps<{ absence: Absence }>();

const clock = computed(() => ({ remainingMs: absence.graceMs, countdownMs: Infinity }));
const seconds = useCountdown(() => clock.value);
</script>

<template>
  <span class="absence">
    <span role="status">{{ (seconds ? hostingText.waitingFor : hostingText.stillAway)(absence.name) }}</span>
    <span v-if="seconds" class="seconds" role="timer">{{ seconds }}</span>
    <slot :overdue="!seconds" />
  </span>
</template>

<style scoped>
.absence {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6em;
}

.seconds {
  min-width: 2.2em;
  border-radius: 1em;
  background: var(--gold);
  color: #26201a;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
</style>
