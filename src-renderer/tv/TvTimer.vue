<script setup lang="ts">
import { computed, watch } from 'vue';
import { tvText } from '@shared/text/television';
import { playSound } from '../kit/sound';
import { useTable } from '../table/context';
import { useCountdown } from '../table/countdown';

const URGENT_SECONDS = 10;

const { snapshot } = useTable();
const clock = computed(() => {
  const running = snapshot.value.seats.find((seat) => seat.clock)?.clock;
  return running && { ...running, countdownMs: Infinity };
});
const seconds = useCountdown(() => clock.value);
const isUrgent = computed(() => seconds.value !== null && seconds.value <= URGENT_SECONDS);
watch(seconds, () => isUrgent.value && playSound('tick'));
</script>

<template>
  <b
    v-if="seconds !== null"
    :key="isUrgent ? seconds : 0"
    class="timer tv-gold tv-pop"
    :class="{ urgent: isUrgent }"
    role="timer"
  >
    {{ tvText.timeLeft(seconds) }}
  </b>
</template>

<style scoped>
.timer {
  min-width: 7rem;
  border-radius: 0.7rem;
  font-size: 2.8rem;
  line-height: 3.9rem;
  text-align: center;
}

.urgent {
  background: #c9302c;
  color: #fff;
}
</style>
