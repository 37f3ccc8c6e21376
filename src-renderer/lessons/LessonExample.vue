<!-- A lesson's idea, beside a position that can be tried or watched. -->
<script setup lang="ts">
import { ArrowRight, Play } from 'lucide-vue-next';
import { shallowRef } from 'vue';
import type { Turn } from '@shared/games/generals/contract';
import { isLessonsIdea, LESSONS, type LessonId } from '@shared/games/generals/lessons';
import { viewOfPosition, type LineStep } from '@shared/games/generals/line';
import { TACTIC_TEXT } from '@shared/text/generals-tactics';
import { LESSON_TEXT, lessonsText as text } from '@shared/text/lessons';
import AppButton from '../components/AppButton.vue';
import PositionBoard from '../games/generals/board/PositionBoard.vue';
import { playSound } from '../kit/sound';
import { useProfiles } from '../stores/profiles';

const { id } = defineProps<{ id: LessonId }>();
defineEmits<{ onward: [] }>();

const profiles = useProfiles();
const lesson = LESSONS[id];
const words = LESSON_TEXT[id];
const view = viewOfPosition(lesson.position, lesson.paratrooper);
const line = shallowRef<LineStep[] | null>(null);
const hasSeen = shallowRef(false);

function watchLine(which: 'slip' | 'example'): void {
  line.value = lesson[which].map((step, index) => ({ ...step, note: words[which][index] }));
  hasSeen.value ||= which === 'example';
}

function tryTurn(turn: Turn): void {
  const isRight = isLessonsIdea(lesson, turn);
  const paratrooper = [turn.take, turn.give].includes('paratrooper') ? lesson.paratrooper : null;
  line.value = [{ turn, paratrooper, drawn: [], supposed: [], note: isRight ? text.right : text.notIt }];
  if (isRight) playSound('win');
  hasSeen.value ||= isRight;
}
</script>

<template>
  <PositionBoard :view :line :player="profiles.me" @turn="tryTurn" @close="line = null">
    <section class="lesson" :aria-label="text.panel" tabindex="0">
      <h2>{{ TACTIC_TEXT[id].name }}</h2>
      <p v-for="paragraph in words.idea" :key="paragraph">{{ paragraph }}</p>
      <p class="look">
        {{ words.look }} <strong>{{ text.yourMove }}</strong>
      </p>
      <div class="buttons">
        <AppButton :icon="Play" @click="watchLine('slip')">{{ text.slip }}</AppButton>
        <AppButton :variant="hasSeen ? 'secondary' : 'primary'" :icon="Play" @click="watchLine('example')">
          {{ text.example }}
        </AppButton>
        <AppButton :variant="hasSeen ? 'primary' : 'ghost'" :icon="ArrowRight" @click="$emit('onward')">
          {{ text.toPuzzles }}
        </AppButton>
      </div>
    </section>
  </PositionBoard>
</template>

<style scoped>
.lesson {
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  padding: 1rem;
  overflow-y: auto;
  outline-offset: -0.2rem;
  background: var(--map-panel);
  box-shadow: 0 0 1rem rgb(0 0 0 / 0.35);
  font-size: 0.95rem;
  line-height: 1.35;
}

h2 {
  font-size: 1.45rem;
  line-height: 1.1;
}

.look {
  padding: 0.5rem 0.7rem;
  border-left: 0.2rem solid var(--brass);
  border-radius: 0.3rem;
  background: var(--map-well);
}

.buttons {
  display: grid;
  gap: 0.4rem;
  margin-top: auto;
}

@media (orientation: portrait) {
  .lesson {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
    font-size: 0.82rem;
  }

  h2 {
    display: none;
  }
}
</style>
