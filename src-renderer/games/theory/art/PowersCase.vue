<script setup lang="ts">
import type { Power } from '@shared/games/theory/contract';
import { finaleText } from '@shared/text/theory';
import { powerNames } from '@shared/text/theory-rules';
import PowerMark from './PowerMark.vue';

/** The case, and once there is a `power` the card that rises from it, trembles and turns over. */
defineProps<{ power?: Power }>();
</script>

<template>
  <div class="powers" :class="[power, { open: power }]" aria-hidden="true">
    <div class="rays" />
    <div class="card">
      <div class="back">?</div>
      <div v-if="power" class="face">
        <PowerMark :power="power" />
        {{ powerNames[power] }}
      </div>
    </div>
    <div class="case">
      {{ finaleText.caseNote }}
      <span class="th-stamp">{{ finaleText.case }}</span>
    </div>
  </div>
</template>

<style scoped>
.powers {
  --glow: var(--th-gold);
  --ground: #2f2158;
  position: relative;
  width: 13em;
  height: 18em;
  perspective: 60em;
}
.reptilians {
  --glow: #9fdc84;
  --ground: #123a24;
}
.card,
.back,
.face,
.case {
  position: absolute;
  inset: 0;
  border-radius: 0.9em;
}
.card {
  translate: 0 -1.6em;
  scale: 0.9;
  transform-style: preserve-3d;
}
.back,
.face,
.case {
  display: grid;
  place-content: center;
  justify-items: center;
  font-family: var(--font-condensed);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}
.back {
  font-size: 7em;
  color: #f6efdf;
  background: repeating-linear-gradient(45deg, #7c1418 0 0.08em, #8f1a1e 0 0.16em);
  border: 0.05em solid;
  border-radius: 0.13em;
  backface-visibility: hidden;
}
.face {
  gap: 0.5em;
  font-size: 1.6em;
  color: var(--glow);
  background: var(--ground);
  border: 0.2em solid;
  border-radius: 0.56em;
  box-shadow: 0 0 2.5em -0.6em var(--glow);
  transform: rotateY(180deg);
  backface-visibility: hidden;
}
.face svg {
  width: 6.2em;
}
.case {
  gap: 0.8em;
  font-size: 1.5em;
  color: var(--th-ink);
  background: radial-gradient(circle at 50% 0, #0000 1.1em, #dfc283 1.15em);
  border-radius: 0.2em 0.2em 0.6em 0.6em;
  box-shadow: 0 0.6em 1.2em #0009;
}
.th-stamp {
  color: #8f1014;
}
.rays {
  position: absolute;
  inset: -14em -16.5em;
  background: repeating-conic-gradient(var(--glow) 0 5deg, #0000 0 15deg);
  mask: radial-gradient(closest-side, #0007, #0000);
  opacity: 0;
  pointer-events: none;
}
.open .case {
  visibility: hidden;
  animation: fall calc(var(--suspense) * 0.5) ease-in;
}
.open .card {
  translate: 0;
  scale: 1;
  transform: rotateY(180deg);
  animation: turn var(--suspense) ease-in-out;
}
.open .rays {
  opacity: 1;
  animation: shine 3s var(--suspense) ease-out backwards;
}
@keyframes fall {
  from {
    visibility: visible;
  }
  to {
    translate: 0 14em;
    opacity: 0;
  }
}
@keyframes turn {
  0% {
    translate: 0 -1.6em;
    scale: 0.9;
    transform: none;
  }
  50%,
  62%,
  74% {
    transform: rotateZ(-2deg);
  }
  56%,
  68% {
    transform: rotateZ(2deg);
  }
  82% {
    scale: 1.15;
    transform: rotateY(0);
  }
}
@keyframes shine {
  0% {
    opacity: 0;
    rotate: -40deg;
  }
  10% {
    opacity: 1;
  }
}
</style>
