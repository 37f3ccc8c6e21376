<script setup lang="ts">
import { computed } from 'vue';
import type { View } from '@shared/games/theory/contract';
import { verdictText } from '@shared/text/theory';
import { keepsakeText } from '@shared/text/theory-guide';
import ChainLine from './board/ChainLine.vue';
import { tally } from './favourites';
import './theory.css';

defineOptions({ name: 'TheoryKeepsake' });
const props = defineProps<{ id: string; view: View }>();

const SHOWN = 2;
const best = computed(() =>
  [...props.view.past, props.view.round]
    .flatMap(tally)
    .filter(({ list }) => list.entries.length > 0)
    .sort((a, b) => b.votes - a.votes)
    .slice(0, SHOWN),
);
</script>

<template>
  <div class="keepsake theory-look th-cork" role="group" :aria-label="keepsakeText.label">
    <div
      v-for="{ round, list, votes } in best"
      :key="`${round.number}:${list.seat}`"
      class="th-paper th-pinned"
    >
      <p>
        <b dir="auto">{{ round.conspiracy.title }}</b>
        <span class="th-label">{{ verdictText.votes(votes) }}</span>
      </p>
      <ChainLine :list="list" />
    </div>
    <p v-if="best.length === 0" class="th-paper th-pinned">{{ keepsakeText.allOnPaper }}</p>
  </div>
</template>

<style scoped>
.keepsake {
  display: grid;
  align-content: center;
  gap: 0.8rem;
  padding: 0.9rem 0.8rem;
  font-size: 0.82rem;
  border-radius: 0.4rem;
}
.th-paper {
  padding: 0.6rem 0.7rem 0.5rem;
  rotate: -0.7deg;
}
.th-paper + .th-paper {
  rotate: 0.7deg;
}
p {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.6rem;
  margin: 0 0 0.25rem;
}
b {
  font: 600 0.95rem/1.15 var(--font-condensed);
  overflow-wrap: anywhere;
}
.th-label {
  flex: none;
}
</style>
