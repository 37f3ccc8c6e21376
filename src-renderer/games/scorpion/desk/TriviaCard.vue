<script setup lang="ts">
import type { Card } from '@shared/games/scorpion/contract';

defineProps<{
  card: Card;
  title: string;
  chosen: number | null;
  disabled?: boolean;
  draggableAnswers?: boolean;
}>();
defineEmits<{ pick: [answer: number] }>();

/** Only players' own decks have answers this long. */
const LONG_ANSWER = 32;
</script>

<template>
  <div class="trivia" role="group" :aria-label="title">
    <p class="kicker" aria-hidden="true">{{ title }}</p>
    <div class="answers">
      <button
        v-for="(face, answer) in card.faces"
        :key="answer"
        type="button"
        class="plain"
        :class="{ long: face.length > LONG_ANSWER }"
        :disabled="disabled"
        :aria-pressed="answer === chosen"
        :aria-keyshortcuts="`${answer + 1}`"
        :data-card="draggableAnswers ? card.id : undefined"
        :data-answer="answer"
        @click="$emit('pick', answer)"
      >
        <span class="number" aria-hidden="true">{{ answer + 1 }}</span>
        {{ face }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.trivia {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 0.25rem;
  padding: 0.35rem 0.45rem 0.45rem;
  border-radius: 0.45rem;
  background: var(--paper);
  color: var(--paper-faint);
  box-shadow:
    0 0 0 1px var(--paper-rule),
    0 0.1rem 0.35rem rgb(0 0 0 / 25%);
}
.answers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(30%, 1fr));
  grid-auto-rows: 1fr;
  gap: 0.25rem;
}
.trivia .answers button {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 2.3rem;
  padding: 0.1rem 0.4rem;
  border-radius: 0.3rem;
  color: var(--paper-ink);
  font: 600 1rem / 1.08 var(--font-display);
  overflow-wrap: anywhere;
  cursor: default;
}
.trivia .answers .long {
  font-size: 0.7rem;
}
.trivia .answers button:enabled {
  background: #fffdf6;
  box-shadow: inset 0 0 0 1px var(--paper-rule);
  cursor: grab;
  touch-action: none;
}
.trivia .answers button:enabled:hover {
  box-shadow: inset 0 0 0 0.1rem var(--paper-ink);
}
.trivia .answers button[aria-pressed='true']:enabled {
  background: var(--marker);
  box-shadow: inset 0 0 0 0.12rem var(--paper-ink);
}
.trivia .answers button:focus-visible {
  outline: 0.16rem solid var(--mat);
  outline-offset: 0.05rem;
}
.number {
  flex: none;
  width: 1.15rem;
  border-radius: 50%;
  background: var(--mat);
  color: #fff;
  font: 500 0.7rem / 1.15rem var(--font-condensed);
  text-align: center;
}
@container table (max-width: 50rem) {
  .answers {
    grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
  }
  .trivia .answers button {
    min-height: 2.6rem;
    font-size: 0.82rem;
  }
  .number {
    display: none;
  }
}
</style>
