<script setup lang="ts">
import { computed } from 'vue';
import { BOARD } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import { useScene } from '../scene';
import CardButton from './CardButton.vue';
import SupplyGroup from './SupplyGroup.vue';

const scene = useScene();

const card = computed(() => scene.view.paratrooper);
const isOut = computed(() => scene.placed.some(({ paratrooper }) => paratrooper));
const isConcealed = computed(() => !scene.showsParatrooper && !isOut.value);
const isSpent = computed(() => scene.view.phase !== 'draft' && scene.view.seat !== null);
const tag = computed(() => scene.tagOf('paratrooper'));

const label = computed(() => {
  if (!card.value) return isSpent.value ? BOARD.paratrooperPlayed : BOARD.emptySlot;
  if (isOut.value) return BOARD.putBackCard(card.value);
  return isConcealed.value ? BOARD.peekLabel : BOARD.ownParatrooper(card.value);
});

function press(): void {
  if (!card.value) return;
  if (isConcealed.value) scene.isPeeking = true;
  else scene.turn.choose('paratrooper');
}
</script>

<template>
  <SupplyGroup :name="BOARD.paratrooper">
    <CardButton
      :origin="card && 'paratrooper'"
      :concealed="isConcealed"
      :aria-label="BOARD.noted(label, card && !isOut ? tag : null)"
      :aria-disabled="!card || !(isConcealed || scene.turn.isOpen)"
      aria-keyshortcuts="6"
      @click="press"
    >
      <span v-if="!card || isOut" class="vacancy stencil">
        {{ isOut ? BOARD.putBack : isSpent ? BOARD.played : '' }}
      </span>
      <template v-else>
        <PlayingCard v-if="isConcealed" parachute />
        <PlayingCard v-else :card :data-card="card" />
        <span v-if="tag || isConcealed" class="card-tag stencil">{{ tag ?? BOARD.peek }}</span>
      </template>
    </CardButton>
    <button
      v-if="scene.isPeeking && !isOut"
      type="button"
      class="hide stencil"
      @click="scene.isPeeking = false"
    >
      {{ BOARD.hide }}
    </button>
  </SupplyGroup>
</template>

<style scoped>
.vacancy {
  font-size: min(0.72rem, var(--card) * 0.24);
}

.hide {
  position: absolute;
  z-index: 3;
  top: -0.6rem;
  right: -1.2rem;
  min-height: 1.6rem;
  padding: 0 0.6rem;
  border: 0;
  border-radius: 1rem;
  background: var(--brass);
  color: #2b2008;
  font-size: 0.72rem;
  cursor: pointer;
}
</style>
