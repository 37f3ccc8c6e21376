<script setup lang="ts">
import { Check, Swords } from 'lucide-vue-next';
import type { BotProfile } from '@shared/games/types';
import { ladderText as text } from '@shared/text/ladder';
import SeatFace from '../components/SeatFace.vue';

/** `height` runs from 0 for the lowest step to 1 for the highest. */
defineProps<{ bot: BotProfile; height: number; mark?: 'beaten' | 'next'; chosen: boolean }>();
defineEmits<{ choose: [] }>();
</script>

<template>
  <label class="step" :class="mark" :style="{ '--height': height }">
    <input type="radio" name="rung" :checked="chosen" @change="$emit('choose')" />
    <SeatFace class="face" :occupant="{ kind: 'bot', bot: bot.id, name: bot.name }" />
    <span class="block">
      <strong>{{ bot.name }}</strong>
      <span>{{ bot.rating }}</span>
      <span v-if="mark" class="mark">
        <component :is="mark === 'beaten' ? Check : Swords" aria-hidden="true" />{{ text[mark] }}
      </span>
    </span>
  </label>
</template>

<style scoped>
.step {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  align-self: end;
  gap: 0.5rem;
  height: calc(12rem + var(--height) * (100% - 12.5rem));
}

input {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: var(--radius);
  appearance: none;
  cursor: pointer;
}

.face {
  box-shadow: var(--shadow);
  font-size: 4.8rem;
  transition: scale 0.15s;
}

input:hover ~ .face {
  scale: 1.06;
}

input:checked ~ .face {
  box-shadow:
    0 0 0 0.15rem var(--bg),
    0 0 0 0.38rem var(--accent);
}

.block {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  gap: 0.2rem;
  width: 100%;
  padding: 0.5rem 0.2rem;
  border-top: 0.3rem solid var(--line);
  border-radius: var(--radius) var(--radius) 0 0;
  background: light-dark(var(--sunken), var(--surface));
  font-size: 0.85rem;
  text-align: center;
}

strong {
  max-width: 5.5rem;
  font: 650 0.95rem / 1.15 var(--font-display);
}

.beaten .block {
  border-color: var(--gold);
  background: color-mix(in srgb, var(--gold) 28%, var(--surface));
}

.next .block {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.mark {
  display: flex;
  align-items: center;
  gap: 0.25em;
  padding: 0.05rem 0.5rem;
  border-radius: 1rem;
  background: var(--gold);
  color: #26201a;
  font-size: 0.78rem;
  font-weight: 650;
}

.next .mark {
  background: var(--accent);
  color: var(--on-accent);
}

@media (max-width: 900px) {
  .step {
    align-self: stretch;
    height: auto;
  }
}
</style>
