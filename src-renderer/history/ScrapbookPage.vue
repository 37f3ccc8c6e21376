<script setup lang="ts">
import { shallowRef } from 'vue';
import type { FinishedGame } from '@shared/contract/history';
import { attempt } from '../bridge';
import { gameUi } from '../games/registry';
import { dateAndTime } from '../kit/dates';
import { KEEPSAKES } from './keepsakes';

const { game } = defineProps<{ game: FinishedGame }>();

const view = shallowRef<unknown>();
void attempt('history.keepsake', { id: game.id }).then((reply) => (view.value = reply));
</script>

<template>
  <li :data-game="game.game">
    <component :is="KEEPSAKES.get(game.game)" v-if="view" :id="game.id" :view />
    <RouterLink :to="`/replay/${game.id}?at=end`"
      >{{ gameUi(game.game).title }} · {{ dateAndTime(game.startedAt) }}</RouterLink
    >
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

li:nth-child(3n + 1) {
  rotate: -0.7deg;
}

li:nth-child(3n) {
  rotate: 0.6deg;
}

/* A strip of tape. */
li::after {
  position: absolute;
  inset: -0.6rem 38% auto;
  height: 1.2rem;
  background: rgb(233 185 73 / 0.6);
  content: '';
  rotate: -2deg;
}

a {
  color: var(--ink);
  font-size: 0.9rem;
  text-align: center;
}

a::before {
  position: absolute;
  inset: 0;
  content: '';
}
</style>
