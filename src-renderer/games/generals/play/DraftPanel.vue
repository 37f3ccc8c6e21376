<script setup lang="ts">
import { Lightbulb } from 'lucide-vue-next';
import { computed } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import { useTable } from '@renderer/table/context';
import { valueOf, type Card } from '@shared/games/generals/cards';
import type { GeneralsTypes } from '@shared/games/generals/contract';
import { BOARD, DRAFT, ORDERS } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import { useScene } from '../scene';

const props = defineProps<{ choices: Card[] }>();
const table = useTable<GeneralsTypes>();
const scene = useScene();

const advised = computed(() => {
  const action = scene.hint.advice?.action;
  return action?.type === 'keep' ? action.card : null;
});
const starterNote = computed(() => {
  const { starter, seat, options } = scene.view;
  if (starter === null) return null;
  if (starter !== seat) return DRAFT.starts(table.nameOf(starter));
  return options.fairStart ? DRAFT.fairStart : DRAFT.youStart;
});
const caption = (card: Card): string =>
  card === advised.value ? BOARD.tags.keep : DRAFT.role(card, valueOf(card));
const isAllowed = (card: Card): boolean => props.choices.includes(card);
</script>

<template>
  <section class="draft" aria-labelledby="generals-draft">
    <h2 id="generals-draft">{{ DRAFT.title }}</h2>
    <p>{{ DRAFT.about }}</p>
    <p v-if="starterNote">
      <strong>{{ starterNote }}</strong>
    </p>
    <div class="offer">
      <button
        v-for="(card, index) in scene.view.offer"
        :key="card"
        type="button"
        class="bare-button"
        :aria-label="BOARD.noted(DRAFT.keep(card), caption(card))"
        :aria-keyshortcuts="String(index + 1)"
        :disabled="!isAllowed(card) || table.replaying"
        :class="{ barred: !isAllowed(card) }"
        data-choice
        @click="table.act({ type: 'keep', card })"
      >
        <PlayingCard :card :data-card="card" />
        <span class="role stencil" :class="{ advised: card === advised }">
          {{ caption(card) }}
        </span>
      </button>
    </div>
    <p role="status">
      <template v-if="scene.hint.advice">
        <strong>{{ scene.hint.advice.summary }}</strong> {{ scene.hint.advice.reason }}
        {{ ORDERS.chance(scene.hint.advice.chance) }}.
      </template>
      {{ scene.hint.isThinking ? ORDERS.thinking : scene.hint.failure }}
    </p>
    <AppButton
      v-if="scene.hint.isOffered && !scene.hint.advice"
      :icon="Lightbulb"
      :title="ORDERS.hintNote"
      aria-keyshortcuts="H"
      @click="scene.hint.ask()"
    >
      {{ ORDERS.hint }}
    </AppButton>
  </section>
</template>

<style scoped>
.draft {
  --card: min(24cqw, 21cqh, 10rem);
  display: grid;
  justify-items: center;
  gap: 0.5rem;
  text-align: center;
}

h2 {
  margin: 0;
  font: 600 clamp(1.3rem, 6cqw, 1.8rem) / 1.2 var(--font-display);
}

p {
  max-width: 28rem;
  margin: 0;
  color: var(--map-faint);
}

.offer {
  display: flex;
  gap: calc(var(--card) * 0.14);
  margin-top: 0.7rem;
}

.playing-card {
  transition: transform 0.15s;
}

button:enabled:is(:hover, :focus-visible) .playing-card {
  transform: translateY(-0.4rem);
}

.barred {
  opacity: 0.4;
  pointer-events: none;
}

.role {
  display: block;
  margin-top: 0.5rem;
  border-radius: 0.25rem;
  font-size: 0.85rem;
}

.advised {
  background: var(--brass);
  color: #2b2008;
}
</style>
