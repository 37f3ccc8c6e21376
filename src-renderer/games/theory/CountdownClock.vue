<script setup lang="ts">
import { watch } from 'vue';
import { tableText } from '@shared/text/theory';
import { playSound } from '@renderer/kit/sound';
import { useCountdown } from '@renderer/table/countdown';
import { useTheory } from './use-theory';

const { clock } = useTheory();
const seconds = useCountdown(() => clock.value);
watch(seconds, (now) => now !== null && playSound('tick'));
</script>

<template>
  <div v-if="seconds !== null" class="countdown" role="timer" :aria-label="tableText.secondsLeft(seconds)">
    <b :key="seconds">{{ seconds }}</b>
  </div>
  <p class="sr-only" aria-live="assertive">
    {{ seconds ? tableText.secondsLeft(Math.ceil(seconds / 10) * 10) : '' }}
  </p>
</template>

<style scoped>
.countdown {
  position: absolute;
  right: 1rem;
  bottom: 5.4rem;
  z-index: 3;
  pointer-events: none;
}
b {
  display: grid;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  font: 700 3.6rem/1 var(--font-condensed);
  color: #fff;
  background: var(--th-red);
  border: 0.07em solid #fff;
  border-radius: 50%;
  box-shadow: var(--th-lift);
  animation: thump 0.25s ease-in;
}
@keyframes thump {
  from {
    scale: 1.25;
  }
}
@container table (max-width: 50rem) {
  .countdown {
    inset: 12rem 1rem auto auto;
  }
  b {
    font-size: 1.8rem;
  }
}
</style>
