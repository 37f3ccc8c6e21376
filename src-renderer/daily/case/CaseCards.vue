<!-- The cards that the trail must reach. Pressing one tries the step to it. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { CaseView } from '@shared/contract/daily';
import { cardsLeft } from '@shared/games/theory/case';
import { caseText } from '@shared/text/daily-case';

const { view } = defineProps<{ view: CaseView }>();
defineEmits<{ reach: [card: string] }>();

const groups = computed(() => [
  { role: 'accomplice', label: caseText.wanted, cards: view.cards.accomplices },
  { role: 'culprit', label: caseText.then, cards: [view.cards.culprit] },
]);
const wanted = computed(() => cardsLeft(view.cards, view.trail));
const isFound = (card: string): boolean => view.trail.some(({ text }) => text === card);
</script>

<template>
  <div class="cards">
    <div
      v-for="{ role, label, cards } in groups"
      :key="role"
      class="group"
      :class="role"
      role="group"
      :aria-label="label"
    >
      <p class="tape th-paper th-label" aria-hidden="true">{{ label }}</p>
      <button
        v-for="card in cards"
        :key="card"
        class="th-paper th-pinned"
        :class="[`th-${role}`, { wanted: wanted.includes(card) }]"
        :aria-label="caseText.linkTo(card)"
        :disabled="isFound(card)"
        @click="$emit('reach', card)"
      >
        {{ card }}
        <span v-if="isFound(card)" class="th-stamp">{{ caseText.found }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.cards,
.group {
  display: grid;
  gap: 0.7rem;
}

.tape {
  justify-self: start;
  padding: 0.2rem 0.5rem;
  rotate: -1deg;
}

button {
  min-height: 3.6rem;
  padding: 0.7rem 0.5rem 0.3rem;
  border: 0;
  font: 1.35rem / 1.1 var(--font-typewriter);
  transition: scale 0.12s;
}

button:nth-child(even) {
  rotate: 1deg;
}

@media (hover: hover) {
  .wanted:hover {
    scale: 1.04;
  }
}

.th-stamp {
  position: absolute;
  right: -0.3rem;
  bottom: -0.3rem;
  background: var(--th-paper);
  color: var(--th-green);
  font-size: 0.85rem;
  animation: th-drop 0.25s ease-in;
}

@container table (max-width: 50rem) {
  .cards {
    grid-template-columns: 2fr 1fr;
    gap: 0.5rem;
  }

  .group {
    grid-template-rows: auto 1fr;
    gap: 0.5rem;
  }

  .accomplice {
    grid-template-columns: 1fr 1fr;
  }

  .tape {
    grid-column: 1 / -1;
    letter-spacing: 0.04em;
  }

  button {
    min-height: 3rem;
    padding-inline: 0.2rem;
    font-size: 0.95rem;
  }
}
</style>
