<script setup lang="ts">
import { ChartLine } from 'lucide-vue-next';
import { computed } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import NextOpponent from '@renderer/ladder/NextOpponent.vue';
import { nextRung } from '@renderer/ladder/next-rung';
import GameOverActions from '@renderer/table/GameOverActions.vue';
import { useTable } from '@renderer/table/context';
import { suitsLed } from '@shared/games/generals/fronts';
import { RESULT } from '@shared/text/generals-table';
import VictoryMedal from '../art/VictoryMedal.vue';
import { useScene } from '../scene';

const table = useTable();
const scene = useScene();

const next = computed(() => (table.isHost && !table.replaying ? nextRung(table.snapshot.value) : null));

const result = computed(() => {
  const { winner, fronts, position } = scene.view;
  if (winner === null) return { title: RESULT.draw, how: RESULT.stalemate(position.turnsPlayed) };
  const label = scene.label(winner);
  const title = scene.isDefeat ? RESULT.defeat : label.you ? RESULT.victory : RESULT.winner(label);
  return { title, how: RESULT.how(label, suitsLed(fronts, winner), position.turnsPlayed) };
});
</script>

<template>
  <section class="result" :class="`side-${scene.view.winner}`" aria-labelledby="generals-result">
    <VictoryMedal class="medal" :tarnished="scene.isDefeat || scene.view.winner === null" />
    <div class="words">
      <h2 id="generals-result">{{ result.title }}</h2>
      <p>{{ result.how }}</p>
    </div>
    <GameOverActions class="actions">
      <template v-if="next" #onward><NextOpponent :next /></template>
      <AppButton v-if="!table.replaying" :icon="ChartLine" data-choice @click="scene.review.open()">
        {{ RESULT.review }}
      </AppButton>
    </GameOverActions>
  </section>
</template>

<style scoped>
.result {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 0.7rem 1.3rem;
  max-width: 52rem;
  padding: 1rem 1.6rem;
  border-radius: 0.8rem;
  background: var(--map-panel);
  box-shadow:
    inset 0 0 0 0.3rem var(--map-panel),
    inset 0 0 0 0.38rem var(--brass),
    0 0.4rem 1.5rem rgb(0 0 0 / 0.45);
}

.medal {
  grid-row: span 2;
  width: 6rem;
}

h2 {
  margin: 0;
  font: 700 2rem/1.1 var(--font-display);
  overflow-wrap: anywhere;
}

p {
  margin: 0.2rem 0 0;
  color: var(--map-faint);
}

div.actions {
  justify-content: start;
}

.actions :deep(p) {
  text-align: inherit;
}

@container board (orientation: portrait) {
  .result {
    gap: 0.7rem;
    padding: 0.9rem;
  }

  .medal {
    grid-row: auto;
    width: 4rem;
  }

  h2 {
    font-size: 1.5rem;
  }

  div.actions {
    grid-column: 1 / -1;
    text-align: center;
  }

  .actions :deep(button) {
    flex: 1 1 40%;
    min-width: max-content;
    padding-inline: 0.4rem;
    font-size: 0.85rem;
    white-space: nowrap;
  }
}
</style>
