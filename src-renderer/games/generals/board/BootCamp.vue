<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/games/generals/cards';
import { BOOT_CAMP_SIZE } from '@shared/games/generals/sides';
import { range } from '@shared/lists';
import { cardName } from '@shared/text/generals-cards';
import { BOARD } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import { useScene } from '../scene';
import CardButton from './CardButton.vue';
import SupplyGroup from './SupplyGroup.vue';

const scene = useScene();

function describe(card: Card | null) {
  if (!card) return { label: BOARD.emptySlot, isEnabled: false };
  if (scene.placed.some((placed) => placed.card === card))
    return { label: BOARD.putBackCard(card), isEnabled: scene.turn.isOpen, isOut: true };
  const isEnabled = scene.turn.destinations(card).length > 0;
  const verb = scene.turn.half.take === null ? BOARD.takeCard : BOARD.giveCard;
  const isFlip = card === scene.view.flip && scene.view.position.turnsPlayed === 0;
  const tag = scene.tagOf(card) ?? (isFlip ? BOARD.tags.flip : null);
  return { label: (isEnabled ? verb : cardName)(card), isEnabled, tag };
}

const places = computed(() =>
  range(BOOT_CAMP_SIZE).map((index) => {
    const card = scene.view.position.bootCamp[index] ?? null;
    return { card, ...describe(card) };
  }),
);
</script>

<template>
  <SupplyGroup class="boot-camp" :class="{ active: scene.turn.isOpen }" :name="BOARD.bootCamp">
    <CardButton
      v-for="({ card, label, isEnabled, isOut, tag }, index) in places"
      :key="index"
      :origin="card"
      :aria-label="BOARD.noted(label, tag)"
      :aria-disabled="!isEnabled"
      :aria-keyshortcuts="index + 1"
      @click="card && scene.turn.choose(card)"
    >
      <PlayingCard
        v-if="card && !isOut"
        :key="card"
        :card
        :data-card="card"
        :supposed="scene.line.supposes(card)"
      />
      <span v-else class="vacancy stencil">{{ isEnabled ? BOARD.putBack : '' }}</span>
      <span v-if="tag" class="card-tag stencil">{{ tag }}</span>
    </CardButton>
  </SupplyGroup>
</template>

<style scoped>
.boot-camp {
  --card: var(--camp-card);
}

.boot-camp :deep(.cards) {
  padding: 0.4rem;
  border-radius: 0.6rem;
  background: rgb(0 0 0 / 0.22);
}

.active :deep(.cards) {
  box-shadow:
    0 0 0 0.1rem var(--brass),
    0 0 1rem rgb(232 189 85 / 0.3);
}

.vacancy {
  font-size: 0.72rem;
}
</style>
