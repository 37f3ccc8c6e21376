<script setup lang="ts">
import { ArrowRight, BookOpen } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import { LESSON_IDS, type LessonId } from '@shared/games/generals/lessons';
import { TACTIC_TEXT } from '@shared/text/generals-tactics';
import { lessonsText as text } from '@shared/text/lessons';
import AppButton from '../components/AppButton.vue';
import BoardScreen from '../games/generals/board/BoardScreen.vue';
import ThemePuzzles from '../puzzles/ThemePuzzles.vue';
import LessonExample from './LessonExample.vue';
import LessonPips from './LessonPips.vue';
import { useProgress } from './use-progress';

const { id } = defineProps<{ id: LessonId }>();

const { solvedIn, isFinished, countSolved } = useProgress();
const isSolving = shallowRef(false);
const number = LESSON_IDS.indexOf(id) + 1;
const next = computed(() => [...LESSON_IDS.slice(number), ...LESSON_IDS].find((other) => !isFinished(other)));
</script>

<template>
  <BoardScreen :title="text.heading(number, TACTIC_TEXT[id].name)" back="/lessons">
    <template #actions>
      <AppButton
        v-if="isSolving"
        variant="ghost"
        :icon="BookOpen"
        :label="text.toExample"
        @click="isSolving = false"
      />
      <LessonPips :solved="solvedIn(id)" />
    </template>
    <ThemePuzzles v-if="isSolving" v-slot="{ isOver }" :theme="id" @done="$event && countSolved(id)">
      <template v-if="isOver && isFinished(id)">
        <p class="done" role="status">{{ text.done }}</p>
        <AppButton variant="primary" :icon="ArrowRight" @click="$router.push(`/lessons/${next ?? ''}`)">
          {{ next ? text.nextLesson : text.allLessons }}
        </AppButton>
      </template>
    </ThemePuzzles>
    <LessonExample v-else :id @onward="isSolving = true" />
  </BoardScreen>
</template>

<style scoped>
.done {
  color: var(--cheer);
  font: 600 1.15rem var(--font-display);
  text-align: center;
}
</style>
