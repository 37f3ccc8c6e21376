<script setup lang="ts">
import { computed } from 'vue';
import TutorialEnd from '@renderer/table/TutorialEnd.vue';
import TutorialTip from '@renderer/table/TutorialTip.vue';
import { TUTORIAL } from '@shared/text/generals-pages';
import { useScene } from '../scene';

/** One lesson for each of the player's turns after the first. */
const LESSONS = [TUTORIAL.fronts, TUTORIAL.limits, TUTORIAL.paratrooper, TUTORIAL.finish];

const scene = useScene();

const lesson = computed(() => {
  const { phase, position } = scene.view;
  if (phase === 'draft') return TUTORIAL.draft;
  if (phase === 'over' || scene.review.isOpen) return undefined;
  if (scene.turn.stage === 'discard') return TUTORIAL.discard;
  if (scene.turn.held === 'paratrooper') return TUTORIAL.paratrooper;
  if (position.turnsPlayed === 0) return scene.turn.isBegun ? TUTORIAL.give : TUTORIAL.take;
  return LESSONS[Math.floor((position.turnsPlayed - 1) / 2)];
});
</script>

<template>
  <TutorialEnd v-if="lesson === TUTORIAL.finish" :title="lesson.title">{{ lesson.body }}</TutorialEnd>
  <TutorialTip v-else-if="lesson" :key="lesson.title" :title="lesson.title">{{ lesson.body }}</TutorialTip>
</template>

<style scoped>
@container board (orientation: portrait) {
  div.tutorial-tip {
    padding: 0.35rem 0.6rem;
    font-size: 0.8rem;
    line-height: 1.25;
  }
}
</style>
