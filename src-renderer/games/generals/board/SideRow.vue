<script setup lang="ts">
import { computed } from 'vue';
import type { Side } from '@shared/games/generals/contract';
import { BOARD } from '@shared/text/generals-table';
import { useScene } from '../scene';
import ForceCell from './ForceCell.vue';
import SidePlate from './SidePlate.vue';

const props = defineProps<{ side: Side }>();
const scene = useScene();

const isTarget = computed(() => {
  const origin = scene.drag.dragged ?? scene.turn.held;
  return origin !== null && scene.turn.destinations(origin).includes(props.side);
});
</script>

<template>
  <section
    class="side-row"
    :class="[`side-${side}`, { target: isTarget, home: side === scene.home }]"
    :data-side="side"
    :aria-label="BOARD.armiesOf(scene.label(side))"
    @click="scene.turn.held && scene.turn.send(scene.turn.held, side)"
    @mouseenter="scene.turn.held && scene.turn.previewSend(scene.turn.held, side)"
    @mouseleave="scene.turn.held && scene.turn.endPreview()"
  >
    <SidePlate class="plate" :side />
    <ForceCell v-for="front in scene.fronts" :key="front.suit" :side :front />
  </section>
</template>

<style scoped>
.side-row {
  display: grid;
  flex: 1 1 0;
  grid-template-columns: var(--columns);
  gap: 0 var(--gap);
  border-radius: 0.6rem;
}

.target {
  outline: 0.16rem dashed var(--side);
  outline-offset: 0.1rem;
  cursor: pointer;
}

@container board (orientation: portrait) {
  .side-row {
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 5.3rem;
  }

  .plate {
    grid-column: 1 / -1;
  }

  .home {
    grid-template-rows: minmax(0, 1fr) auto;
  }

  .home .plate {
    grid-row: 2;
  }
}
</style>
