<!-- What would have given the answer away. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Debrief, Puzzle } from '@shared/games/generals/puzzles';
import { placementsOf } from '@shared/games/generals/turns';
import { turnWords } from '@shared/text/generals-line';
import { PUZZLE as text, THEME_TEXT } from '@shared/text/puzzles';

const { puzzle } = defineProps<{ puzzle: Puzzle; debrief: Debrief }>();

const blunder = computed(() => {
  const { position, paratrooper, source } = puzzle;
  if (!source) return null;
  const seat = position.mover;
  const move = {
    seat,
    placed: placementsOf(position, paratrooper, source.played),
    discards: source.played.discards,
  };
  return { game: source.game, words: turnWords(move, { rules: position.rules, you: seat, seat }, true) };
});
</script>

<template>
  <dl v-if="blunder || debrief.themes.length > 0" :aria-label="text.themes">
    <div v-for="theme in debrief.themes" :key="theme">
      <dt>{{ THEME_TEXT[theme].name }}</dt>
      <dd>{{ THEME_TEXT[theme].blurb }}</dd>
    </div>
    <div v-if="blunder">
      <dt>{{ text.inTheGame }}</dt>
      <dd>
        {{ blunder.words }} <RouterLink :to="`/replay/${blunder.game}`">{{ text.openGame }}</RouterLink>
      </dd>
    </div>
  </dl>
  <p>{{ text.facts(debrief.rating, debrief.solutionCount) }}</p>
</template>

<style scoped>
dl {
  display: grid;
  gap: 0.5rem;
}

dt {
  font: 600 1rem var(--font-display);
}

dd,
p {
  color: var(--map-faint);
  font-size: 0.85rem;
  line-height: 1.25;
}

a {
  color: var(--map-ink);
}
</style>
