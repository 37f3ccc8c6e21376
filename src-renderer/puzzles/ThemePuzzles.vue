<!-- Unrated puzzles of one theme, from its easier half, as at the end of a lesson. It fills its parent. -->
<script setup lang="ts">
import { ArrowRight } from 'lucide-vue-next';
import { shallowRef, watch } from 'vue';
import type { Puzzle, Theme } from '@shared/games/generals/puzzles';
import { PUZZLE as text } from '@shared/text/puzzles';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { kept } from '../kit/kept';
import PuzzlePlayer from './PuzzlePlayer.vue';

const { theme } = defineProps<{ theme: Exclude<Theme, 'own'> }>();
defineEmits<{ /** False where the player looked at the solution. */ done: [solved: boolean] }>();

const SEEDS = 1000;
const seed = kept('theme-puzzle', 0);
seed.value ||= 1 + Math.floor(Math.random() * SEEDS);
const puzzle = shallowRef<Puzzle>();

watch(
  [() => theme, seed],
  async (_now, _before, onCleanup) => {
    let isWanted = true;
    onCleanup(() => (isWanted = false));
    const picked = await attempt('puzzles.pick', { seed: seed.value, theme, easy: true });
    if (isWanted) puzzle.value = picked;
  },
  { immediate: true },
);
</script>

<template>
  <PuzzlePlayer
    v-if="puzzle"
    :key="puzzle.id"
    v-slot="{ isOver }"
    :puzzle
    @solved="$emit('done', true)"
    @revealed="$emit('done', false)"
  >
    <AppButton v-if="isOver" :icon="ArrowRight" aria-keyshortcuts="N" data-choice @click="seed++">
      {{ text.another }}
    </AppButton>
    <slot :is-over />
  </PuzzlePlayer>
</template>
