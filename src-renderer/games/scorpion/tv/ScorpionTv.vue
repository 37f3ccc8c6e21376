<script setup lang="ts">
import type { ScorpionTypes } from '@shared/games/scorpion/contract';
import type { CueKind } from '@shared/games/scorpion/scenes';
import { useTable } from '@renderer/table/context';
import { useCue } from '@renderer/tv/context';
import '../newsprint.css';
import PaperPages from './PaperPages.vue';
import SquarePage from './SquarePage.vue';

const { snapshot } = useTable<ScorpionTypes>();
const cue = useCue<CueKind>();
</script>

<template>
  <div class="newsprint scorpion-tv">
    <PaperPages v-if="snapshot.view.finished && cue?.kind !== 'full'" />
    <SquarePage v-else />
  </div>
</template>

<style scoped>
.scorpion-tv {
  height: 100%;
}

.scorpion-tv :deep(.paper) {
  border-radius: 0.2rem;
  background: var(--paper);
  box-shadow: var(--shadow-large);
  color: var(--paper-ink);
}

.scorpion-tv :deep(.banner) {
  font-weight: 600;
  text-align: center;
  text-transform: uppercase;
}

.scorpion-tv :deep(.story) {
  font-family: var(--font-display);
  font-weight: 450;
}

.scorpion-tv :deep(.byline) {
  color: var(--press-red);
}
</style>
