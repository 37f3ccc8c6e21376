<script setup lang="ts">
import { useId } from 'vue';
import type { GameId } from '@shared/games/types';
import { lobbyText } from '@shared/text/party';
import GameCover from '../components/GameCover.vue';
import { GAMES } from '../games/registry';

const chosen = defineModel<GameId>({ required: true });
const group = useId();
</script>

<template>
  <div class="game-tabs" role="radiogroup" :aria-label="lobbyText.game">
    <label v-for="game in GAMES" :key="game.id" :data-game="game.id">
      <input v-model="chosen" type="radio" :name="group" :value="game.id" />
      <GameCover class="cover" :game />
      <span class="words">
        <strong>{{ game.title }}</strong>
        <span>{{ lobbyText.seatRange(game.seats.min, game.seats.max) }}</span>
      </span>
    </label>
  </div>
</template>

<style scoped>
.game-tabs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 0.9rem;
}

label {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.7rem;
  padding: 0.45rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
}

label:hover {
  background: var(--accent-soft);
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent);
  box-shadow: var(--shadow);
  color: var(--on-accent);
}

input {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

.cover {
  width: 5.6rem;
  border-radius: var(--radius);
}

.words {
  display: grid;
  font-size: 0.85rem;
}

strong {
  font: 650 1.1rem / 1.1 var(--font-display);
}
</style>
