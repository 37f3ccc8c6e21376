<!-- The guests' reactions, rising over whatever the room is looking at. It takes no clicks, and is silent to a screen reader. -->
<script setup lang="ts">
import { shallowRef } from 'vue';
import type { SentReaction } from '@shared/audience';
import { onEvent } from '../bridge';
import ReactionIcon from './ReactionIcon.vue';

/** More would hide the game. Of a larger batch, a few stand for the rest. */
const MAX_SHOWN = 36;
const MAX_PER_BATCH = 4;
/** Past this, the names would only cover each other. */
const MAX_NAMED = 10;
const LIFE_MS = 2600;
/** Steps of the golden ratio spread any number of them evenly. */
const GOLDEN = 0.618034;

const shown = shallowRef<(SentReaction & { id: number; named: boolean })[]>([]);
let lastId = 0;

onEvent('reactions', (batch) => {
  const room = Math.min(MAX_PER_BATCH, MAX_SHOWN - shown.value.length);
  const fresh = batch
    .slice(0, room)
    .map((sent) => ({ ...sent, id: ++lastId, named: shown.value.length < MAX_NAMED }));
  if (fresh.length === 0) return;
  shown.value = [...shown.value, ...fresh];
  setTimeout(() => (shown.value = shown.value.slice(fresh.length)), LIFE_MS);
});

/** They keep to the two edges, and leave the middle to the game. */
const placeOf = (id: number) => ({
  [id % 2 ? 'left' : 'right']: `${0.5 + ((id * GOLDEN) % 1) * 9}%`,
  '--sway': ((id * 0.37) % 1) - 0.5,
  '--rest': (id * 0.29) % 1,
});
</script>

<template>
  <div class="reaction-shower" aria-hidden="true" :style="{ '--life': `${LIFE_MS}ms` }">
    <div
      v-for="{ id, reaction, from, named } in shown"
      :key="id"
      :data-reaction="reaction"
      :style="placeOf(id)"
    >
      <ReactionIcon :reaction />
      <span v-if="named">{{ from }}</span>
    </div>
  </div>
</template>

<style scoped>
.reaction-shower {
  position: fixed;
  inset: 0;
  z-index: 150;
  overflow: hidden;
  font-size: var(--reaction-size, 3.4rem);
  pointer-events: none;
}

[data-reaction] {
  position: absolute;
  bottom: 2vh;
  display: grid;
  justify-items: center;
  animation: rise var(--life) ease-out both;
}

span {
  max-width: 7em;
  padding: 0.05em 0.5em;
  overflow: hidden;
  border-radius: 1em;
  background: #26201a;
  color: #fff;
  font: 600 0.3em / 1.25 var(--font-ui);
  text-overflow: ellipsis;
  white-space: nowrap;
}

@keyframes rise {
  0% {
    opacity: 0;
    transform: scale(0.3);
  }

  10% {
    opacity: 1;
    transform: translateY(-7vh) scale(1.1);
  }

  75% {
    opacity: 1;
  }

  100% {
    opacity: 0;
    transform: translate(calc(var(--sway) * 1em), calc(-45vh - var(--rest) * 25vh))
      rotate(calc(var(--sway) * 24deg));
  }
}

@media (prefers-reduced-motion: reduce) {
  [data-reaction] {
    bottom: calc(2vh + var(--rest) * 55vh);
    animation: none;
  }
}
</style>
