<!-- One shower of confetti. With reduced motion it has already fallen. -->
<script setup lang="ts">
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';

const COLOURS = ['#e9b949', '#ff8f7a', '#7fd0c0', '#c3a8f5', '#fffaf0'];

const random = createRandom(1);
const pieces = range(48).map(() => ({
  left: `${random.below(100)}%`,
  background: random.pick(COLOURS),
  animationDelay: `${random.next() * 1.2}s`,
  animationDuration: `${2 + random.next() * 1.5}s`,
  '--drift': `${random.below(16) - 8}rem`,
  '--spin': `${random.below(1400) - 700}deg`,
}));
</script>

<template>
  <div class="confetti" aria-hidden="true"><i v-for="(style, index) in pieces" :key="index" :style /></div>
</template>

<style scoped>
.confetti {
  position: fixed;
  inset: 0;
  z-index: 5;
  overflow: clip;
}

i {
  position: absolute;
  top: -1rem;
  width: 0.5rem;
  height: 0.9rem;
  animation: fall ease-in;
}

@keyframes fall {
  to {
    transform: translate(var(--drift), 38rem) rotate(var(--spin));
  }
}
</style>
