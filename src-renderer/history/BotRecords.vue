<script setup lang="ts">
import { computed } from 'vue';
import type { BotRecord } from '@shared/contract/history';
import { historyText as text } from '@shared/text/history';
import SeatFace from '../components/SeatFace.vue';
import { botOccupant } from '../games/launch';
import { GAMES } from '../games/registry';

const { records } = defineProps<{ records: BotRecord[] }>();

const columns = computed(() =>
  GAMES.map((game) => ({
    game,
    rows: game.bots.flatMap(({ id }) =>
      records.filter((record) => record.game === game.id && record.bot === id),
    ),
  })).filter(({ rows }) => rows.length > 0),
);
</script>

<template>
  <div class="records">
    <section v-for="{ game, rows } in columns" :key="game.id" class="panel" :data-game="game.id">
      <h2>{{ game.title }}</h2>
      <div v-for="{ bot, played, won, lost } in rows" :key="bot" class="record">
        <SeatFace class="face" :occupant="botOccupant(game, bot)" />
        <div class="words">
          <strong>{{ botOccupant(game, bot).name }}</strong>
          <p class="muted">{{ won + lost > 0 ? text.score(won, lost, played) : text.played(played) }}</p>
          <div v-if="won + lost > 0" class="bar">
            <div :style="{ width: `${(100 * won) / (won + lost)}%` }" />
          </div>
        </div>
      </div>
    </section>
  </div>
</template>

<style scoped>
.records {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
  align-items: start;
  gap: 1.25rem;
}

.panel {
  display: grid;
  gap: 1rem;
}

h2 {
  color: var(--accent);
  font-size: 1.3rem;
}

.record {
  display: flex;
  align-items: center;
  gap: 0.8rem;
}

.face {
  font-size: 3.2rem;
}

.words {
  flex: 1;
}

p {
  font-size: 0.875rem;
}

.bar {
  display: flex;
  height: 0.4rem;
  margin-top: 0.2rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--line);
}

.bar > div {
  background: var(--accent);
}
</style>
