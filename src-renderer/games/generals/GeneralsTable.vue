<script setup lang="ts">
import { computed, watch } from 'vue';
import { playSound } from '@renderer/kit/sound';
import { useTable } from '@renderer/table/context';
import BoardLayout from './board/BoardLayout.vue';
import ReviewPanel from './coach/ReviewPanel.vue';
import TutorialCoach from './coach/TutorialCoach.vue';
import DraftPanel from './play/DraftPanel.vue';
import ResultPanel from './play/ResultPanel.vue';
import { provideScene } from './scene';

const table = useTable();
const scene = provideScene();

watch(
  () => table.snapshot.value.outcome !== null,
  (isOver) => isOver && !table.replaying && playSound(scene.isDefeat ? 'lose' : 'win'),
);

const draft = computed(() => (scene.view.ask?.kind === 'draft' ? scene.view.ask : null));
const isTutorial = computed(() => table.snapshot.value.tutorial);
const isOver = computed(() => scene.view.phase === 'over' && !scene.line.isOpen);
</script>

<template>
  <BoardLayout :teaching="isTutorial">
    <template v-if="isTutorial && !draft && !scene.line.isOpen" #tip><TutorialCoach /></template>
    <template v-if="isOver" #outcome><ResultPanel /></template>
    <template v-if="draft" #veil>
      <DraftPanel class="sheet" :choices="draft.choices" />
      <TutorialCoach v-if="isTutorial" class="tip" />
    </template>
    <template v-if="scene.review.isOpen" #aside><ReviewPanel /></template>
  </BoardLayout>
</template>

<style scoped>
.tip {
  /* As wide as the sheet above it, and no wider. */
  contain: inline-size;
}

.sheet {
  padding: 1.3rem min(2.4rem, 4cqw);
  border-radius: 0.8rem;
  background: var(--map-panel);
  box-shadow:
    inset 0 0 0 0.3rem var(--map-panel),
    inset 0 0 0 0.38rem var(--brass),
    0 0.6rem 2rem rgb(0 0 0 / 0.5);
}
</style>
