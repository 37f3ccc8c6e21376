<!-- Takes the place of the orders while a line is played out. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from 'lucide-vue-next';
import { computed } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import { sideOf } from '@shared/games/generals/sides';
import { LINE, turnWords } from '@shared/text/generals-line';
import { useScene } from '../scene';

const scene = useScene();
const { line } = scene;

const step = computed(() => line.steps[line.index - 1]);
const isLast = computed(() => line.index === line.steps.length);
const played = computed(() => {
  const { last, seat } = scene.view;
  if (!step.value || !last) return LINE.start;
  return turnWords(last, { rules: scene.rules, you: sideOf(scene.rules, seat ?? scene.home), seat });
});
const guesses = computed(() => step.value && LINE.supposing(step.value));
</script>

<template>
  <section class="line-bar" :aria-label="LINE.title" :data-line-step="line.index">
    <div class="words" role="status">
      <h2>
        <span class="count stencil">{{ LINE.count(line.index, line.steps.length) }}</span>
        {{ played }}
      </h2>
      <p>
        {{ step?.note }} <em v-if="guesses">{{ guesses }}</em>
      </p>
    </div>
    <div class="buttons">
      <AppButton :icon="ChevronLeft" :label="LINE.previous" @click="line.goTo(line.index - 1)" />
      <AppButton
        variant="primary"
        class="onward"
        :icon="isLast ? undefined : ChevronRight"
        data-choice
        @click="isLast ? line.close() : line.goTo(line.index + 1)"
      >
        {{ isLast ? LINE.done : LINE.next }}
      </AppButton>
      <AppButton
        variant="ghost"
        :icon="X"
        :label="LINE.close"
        aria-keyshortcuts="Backspace"
        @click="line.close()"
      />
    </div>
  </section>
</template>

<style scoped>
.line-bar {
  --supposed: light-dark(#5b3a8c, #cfaaf2);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0.2rem 0.6rem;
  min-height: 4.4rem;
  padding: 0.25rem 0.4rem 0.25rem 1rem;
  border: 0.12rem dashed var(--supposed);
  border-radius: var(--radius);
  background: var(--map-panel);
  font-family: var(--font-ui);
}

.words {
  flex: 1 1 16rem;
}

h2 {
  margin: 0;
  font: 600 1rem/1.25 var(--font-display);
}

p {
  margin: 0;
  color: var(--map-faint);
  font-size: 0.88rem;
  line-height: 1.15;
}

em {
  color: var(--supposed);
}

.count {
  margin-right: 0.2rem;
  padding: 0 0.4rem;
  border-radius: 0.25rem;
  background: #5b3a8c;
  color: #fff;
  font-size: 0.8rem;
  white-space: nowrap;
}

.buttons {
  display: flex;
  gap: 0.3rem;
}

.onward {
  width: 6rem;
}

@container board (orientation: portrait) {
  .line-bar {
    padding-left: 0.55rem;
  }

  h2 {
    font-size: 0.9rem;
  }

  p {
    font-size: 0.78rem;
  }
}
</style>
