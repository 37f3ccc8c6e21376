<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/games/scorpion/contract';
import { handText } from '@shared/text/scorpion-table';
import CardClipping from '../board/CardClipping.vue';
import { usePlay } from '../play';
import TriviaCard from './TriviaCard.vue';

const emit = defineEmits<{ picked: [] }>();
const { table, view, placing, held, choose } = usePlay();

const word = computed(() => view.value.hand.find(({ kind }) => kind === 'headline'));
const trivia = computed(() => view.value.hand.find(({ kind }) => kind === 'trivia'));
const owner = computed(() =>
  placing.value ? handText.yours : handText.theirs(table.nameOf(view.value.mover)),
);
const triviaTitle = computed(() => {
  if (trivia.value?.places.length === 0) return handText.blocked;
  if (!placing.value) return owner.value;
  return trivia.value?.faces.length !== 1 ? handText.pickOne : handText.trivia;
});

function pick(card: Card, answer: number): void {
  choose(card.id, answer);
  emit('picked');
}
</script>

<template>
  <section class="hand" :aria-label="owner">
    <div class="pocket">
      <span v-if="!word" class="kicker">{{ handText.played }}</span>
      <button
        v-else
        :key="word.id"
        type="button"
        class="plain word dealt"
        :disabled="!placing || word.places.length === 0"
        :class="{ blocked: word.places.length === 0 }"
        :aria-pressed="held?.card.id === word.id"
        :data-card="word.places.length > 0 ? word.id : undefined"
        data-answer="0"
        @click="pick(word, 0)"
      >
        <span class="kicker">{{ word.places.length === 0 ? handText.blocked : handText.headline }}</span>
        <CardClipping kind="headline" :text="word.faces.join()" />
      </button>
    </div>
    <div class="pocket">
      <span v-if="!trivia" class="kicker">{{ handText.played }}</span>
      <TriviaCard
        v-else
        :key="trivia.id"
        class="dealt"
        :class="{ blocked: trivia.places.length === 0 }"
        :card="trivia"
        :title="triviaTitle"
        :chosen="held?.card.id === trivia.id ? held.answer : null"
        :disabled="!placing || trivia.places.length === 0"
        :draggable-answers="trivia.places.length > 0"
        @pick="pick(trivia, $event)"
      />
    </div>
  </section>
</template>

<style scoped>
.hand {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 3.4fr);
  gap: 0.6rem;
  user-select: none;
}
.pocket {
  display: grid;
  border-radius: 0.45rem;
  outline: 0.1rem dashed var(--paper-rule);
  outline-offset: -0.2rem;
}
.pocket > .kicker {
  place-self: center;
}
.dealt {
  position: relative;
  animation: deal calc(0.4s * var(--motion)) ease-out;
}
.hand .word {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 0.25rem;
  padding: 0.35rem 0.45rem 0.45rem;
  border-radius: 0.45rem;
  background: var(--paper-ink);
  color: var(--paper);
  box-shadow: 0 0.1rem 0.35rem rgb(0 0 0 / 30%);
}
.hand .word:enabled {
  cursor: grab;
  touch-action: none;
}
.hand .word:disabled {
  cursor: default;
}
.hand .word[aria-pressed='true'] {
  background: var(--marker);
  color: var(--paper-ink);
  box-shadow: inset 0 0 0 0.12rem var(--paper-ink);
}
.blocked {
  filter: grayscale(1);
}
@keyframes deal {
  from {
    translate: 0 1.2rem;
    rotate: 1.5deg;
    opacity: 0;
  }
}
@container table (max-width: 50rem) {
  .hand {
    gap: 0.35rem;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.9fr);
  }
}
</style>
