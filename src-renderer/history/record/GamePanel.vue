<script setup lang="ts">
import { computed } from 'vue';
import type { PlayerRecord } from '@shared/contract/profiles';
import type { GameId } from '@shared/games/types';
import { recordText as text } from '@shared/text/record';
import { gameUi } from '../../games/registry';

const { game, record } = defineProps<{ game: GameId; record: PlayerRecord }>();
const total = computed(() => record.totals[game]);
</script>

<template>
  <section class="panel" :data-game="game">
    <div class="heading">
      <h3>{{ gameUi(game).title }}</h3>
      <p v-if="total" class="muted">{{ text.total(total) }}</p>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.6rem;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 1rem;
}

h3 {
  color: var(--accent);
  font-size: 1.3rem;
}
</style>
