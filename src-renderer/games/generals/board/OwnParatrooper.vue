<script setup lang="ts">
import { computed } from 'vue';
import { useTable } from '@renderer/table/context';
import { BOARD } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import { useScene } from '../scene';
import CardButton from './CardButton.vue';
import SupplyGroup from './SupplyGroup.vue';

const table = useTable();
const scene = useScene();

const card = computed(() => scene.view.paratrooper);
const isOut = computed(() => scene.placed.some(({ paratrooper }) => paratrooper));
/** Face down, the card stands for that of anyone at this screen who still has one. */
const holders = computed(() =>
  table.veiled.value ? table.localSeats.value.filter((seat) => scene.view.position.paratroopers[seat]) : [],
);
const isFaceDown = computed(() => holders.value.length > 0);
const isSpent = computed(() => scene.view.phase !== 'draft' && scene.view.seat !== null);
const tag = computed(() => (isFaceDown.value ? BOARD.peek : scene.tagOf('paratrooper')));

const label = computed(() => {
  if (isFaceDown.value) return BOARD.peekLabel;
  if (!card.value) return isSpent.value ? BOARD.paratrooperPlayed : BOARD.emptySlot;
  return isOut.value
    ? BOARD.putBackCard(card.value)
    : BOARD.noted(BOARD.ownParatrooper(card.value), tag.value);
});

function press(): void {
  if (isFaceDown.value) void table.askCurtain(holders.value);
  else if (card.value) scene.turn.choose('paratrooper');
}
</script>

<template>
  <SupplyGroup :name="BOARD.paratrooper">
    <CardButton
      :origin="card && 'paratrooper'"
      :aria-label="label"
      :aria-disabled="!isFaceDown && !(card && scene.turn.isOpen)"
      aria-keyshortcuts="6"
      @click="press"
    >
      <template v-if="isFaceDown || (card && !isOut)">
        <PlayingCard v-if="card" :card :data-card="card" />
        <PlayingCard v-else parachute />
        <span v-if="tag" class="card-tag stencil">{{ tag }}</span>
      </template>
      <span v-else class="vacancy stencil">{{ isOut ? BOARD.putBack : isSpent ? BOARD.played : '' }}</span>
    </CardButton>
    <button
      v-if="card && table.sharedScreen.value && !table.snapshot.value.outcome"
      type="button"
      class="hide stencil"
      @click="table.standUp"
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
