<script setup lang="ts">
import { computed } from 'vue';
import { isRed, rankOf, suitOf, valueOf } from '@shared/games/generals/cards';
import type { Side } from '@shared/games/generals/contract';
import { BOARD, ORDERS } from '@shared/text/generals-table';
import RankGlyph from '../art/RankGlyph.vue';
import SuitIcon from '../art/SuitIcon.vue';
import { useScene } from '../scene';
import { moverSide } from './half-turn';

const scene = useScene();

const nameOf = (side: Side): string =>
  side === moverSide(scene.view) ? ORDERS.ownSide : BOARD.shortName(scene.label(side));

const choices = computed(() => {
  const { turn } = scene;
  const { held, overflow } = turn;
  if (held)
    return turn.destinations(held).map((side) => ({
      card: null,
      isAdvised: false,
      label: nameOf(side),
      classes: `side side-${side}`,
      choose: () => turn.send(held, side),
      preview: () => turn.previewSend(held, side),
    }));
  return (overflow?.cards ?? [])
    .toSorted((one, other) => valueOf(other) - valueOf(one))
    .map((card) => ({
      card,
      label: BOARD.discardCard(card),
      isAdvised: scene.tagOf(card) === BOARD.tags.discard,
      classes: isRed(suitOf(card)) ? 'red' : '',
      choose: () => turn.discard(card),
      preview: () => turn.previewDiscard(card),
    }));
});
</script>

<template>
  <button
    v-for="{ card, label, isAdvised, classes, choose, preview } in choices"
    :key="label + classes"
    type="button"
    class="choice bare-button stencil"
    :class="classes"
    :aria-label="label"
    data-choice
    @click="choose"
    @pointerenter="preview"
    @pointerleave="scene.turn.endPreview()"
    @focus="preview"
    @blur="scene.turn.endPreview()"
  >
    <template v-if="card">
      <svg class="rank" viewBox="-4.5 -2 19 23" aria-hidden="true"><RankGlyph :rank="rankOf(card)" /></svg>
      <SuitIcon :suit="suitOf(card)" />
      <span v-if="isAdvised" class="card-tag">{{ BOARD.tags.discard }}</span>
    </template>
    <span v-else class="name">{{ label }}</span>
  </button>
</template>

<style scoped>
button.choice.bare-button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.15rem;
  min-width: 3.2rem;
  height: 2.75rem;
  padding: 0 0.6rem;
  border: 1px solid #b9b09a;
  border-radius: 0.4rem;
  background: #fffdf6;
  box-shadow: 0 0.1rem 0.3rem rgb(0 0 0 / 0.3);
  color: #1d1f2b;
  font-size: 1.25rem;
  letter-spacing: 0;
}

button.choice.bare-button:hover {
  filter: brightness(0.92);
}

button.choice.bare-button.red {
  color: #c2202f;
}

button.choice.bare-button.side {
  border: 0;
  background: var(--banner);
  color: #fff;
  font-size: 0.95rem;
  letter-spacing: 0.04em;
}

.rank {
  height: 1.15em;
}

.name {
  overflow: hidden;
  max-width: 10rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
