<script setup lang="ts">
import { computed } from 'vue';
import type { Change } from '@shared/games/generals/swings';
import { REVIEW } from '@shared/text/generals-review';
import { useScene } from '../scene';

const WIDTH = 300;
const HEIGHT = matchMedia('(orientation: portrait)').matches ? 40 : 80;
const scene = useScene();

const span = computed(() => WIDTH / Math.max(1, scene.review.turns.length));
/** A turn's column holds the draw before it and then the turn. */
const spotOf = ({ turn, part, to }: Change) => ({
  x: (turn + (part === 'draw' ? 0.5 : 1)) * span.value,
  y: (1 - to) * HEIGHT,
});
const chances = computed(() => scene.review.accounts.map(({ after }) => after));
const line = computed(() => {
  const { changes } = scene.review;
  if (!changes[0]) return null;
  const path = `M0 ${(1 - changes[0].from) * HEIGHT} ${changes
    .map(spotOf)
    .map(({ x, y }) => `${x} ${y}`)
    .join(' ')}`;
  return { path, area: `${path}V${HEIGHT}H0Z` };
});
const marks = computed(() =>
  scene.review.turningPoints.map(({ main }) => ({ ...spotOf(main), cause: main.cause })),
);
const current = computed(() => chances.value[scene.review.index]);
const even = computed(() => HEIGHT * (1 - 1 / scene.rules.sideCount));
</script>

<template>
  <figure :class="`side-${scene.home}`">
    <figcaption class="stencil">
      <span>{{ REVIEW.graph(scene.label(scene.home)) }}</span>
      <span v-if="current !== undefined">{{ REVIEW.percent(current) }}</span>
    </figcaption>
    <svg
      :viewBox="`0 0 ${WIDTH} ${HEIGHT}`"
      role="img"
      :aria-label="chances.map((chance, index) => REVIEW.point(index + 1, chance)).join(', ') || REVIEW.title"
    >
      <rect class="ground" :width="WIDTH" :height="HEIGHT" />
      <path v-if="line" class="area" :d="line.area" />
      <path class="even" :d="`M0 ${even}H${WIDTH}`" />
      <rect class="cursor" :x="scene.review.index * span" :width="span" :height="HEIGHT" />
      <path v-if="line" class="line" :d="line.path" />
      <circle
        v-for="{ x, y, cause } in marks"
        :key="x"
        class="turning"
        :class="`cause-${cause}`"
        :cx="x"
        :cy="y"
        r="4.5"
      />
      <rect
        v-for="(chance, index) in chances"
        :key="index"
        class="column"
        :x="index * span"
        :width="span"
        :height="HEIGHT"
        @click="scene.review.goTo(index)"
      >
        <title>{{ REVIEW.point(index + 1, chance) }}</title>
      </rect>
    </svg>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
}

figcaption {
  display: flex;
  justify-content: space-between;
  gap: 0.5rem;
  margin-bottom: 0.3rem;
  color: var(--map-faint);
  font-size: 0.78rem;
}

svg {
  display: block;
  overflow: visible;
}

.ground {
  fill: var(--map-well);
}

.area {
  fill: var(--banner);
  opacity: 0.4;
}

.line {
  fill: none;
  stroke: var(--side);
  stroke-linejoin: round;
  stroke-width: 2;
}

.even {
  stroke: var(--map-rule);
  stroke-dasharray: 4 4;
}

.cursor {
  fill: var(--map-ink);
  opacity: 0.16;
}

.turning {
  fill: var(--cause);
  stroke: var(--map-panel);
  stroke-width: 1.5;
}

.column {
  fill: transparent;
  cursor: pointer;
}

.column:hover {
  fill: var(--map-well);
}
</style>
