<script setup lang="ts">
import { computed } from 'vue';
import { at } from '@shared/lists';
import { REVIEW } from '@shared/text/generals-table';
import { useScene } from '../scene';
import { isTurningPoint } from './use-review';

const WIDTH = 300;
const HEIGHT = matchMedia('(orientation: portrait)').matches ? 50 : 120;
const scene = useScene();

const span = computed(() => WIDTH / Math.max(1, scene.review.turns.length));
const points = computed(() =>
  scene.review.verdicts.map((verdict, index) => {
    const chance = at(verdict.chances, scene.home);
    return {
      chance,
      x: (index + 0.5) * span.value,
      y: (1 - chance) * HEIGHT,
      turning: isTurningPoint(verdict),
    };
  }),
);
const line = computed(() => {
  const [first, last] = [points.value[0], points.value.at(-1)];
  if (!first || !last) return null;
  const path = `M0 ${first.y} ${points.value.map(({ x, y }) => `${x} ${y}`).join(' ')}h${span.value / 2}`;
  return { path, area: `${path}V${HEIGHT}H0Z` };
});
const current = computed(() => points.value[scene.review.index]);
const even = computed(() => HEIGHT * (1 - 1 / scene.rules.sideCount));
</script>

<template>
  <figure :class="`side-${scene.home}`">
    <figcaption class="stencil">
      <span>{{ REVIEW.graph(scene.label(scene.home)) }}</span>
      <span v-if="current">{{ REVIEW.percent(current.chance) }}</span>
    </figcaption>
    <svg
      :viewBox="`0 0 ${WIDTH} ${HEIGHT}`"
      role="img"
      :aria-label="
        points.map(({ chance }, index) => REVIEW.point(index + 1, chance)).join(', ') || REVIEW.title
      "
    >
      <rect class="ground" :width="WIDTH" :height="HEIGHT" />
      <path v-if="line" class="area" :d="line.area" />
      <path class="even" :d="`M0 ${even}H${WIDTH}`" />
      <path class="cursor" :d="`M${(scene.review.index + 0.5) * span} 0V${HEIGHT}`" />
      <path v-if="line" class="line" :d="line.path" />
      <template v-for="({ x, y, chance, turning }, index) in points" :key="index">
        <path v-if="turning" class="turning" :d="`M${x} ${y - 6}l6 6-6 6-6-6Z`" />
        <rect
          class="column"
          :x="index * span"
          :width="span"
          :height="HEIGHT"
          @click="scene.review.goTo(index)"
        >
          <title>{{ REVIEW.point(index + 1, chance) }}</title>
        </rect>
      </template>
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
  stroke: var(--map-ink);
  stroke-width: 1.5;
}

.turning {
  fill: var(--brass);
  stroke: #2b2008;
}

.column {
  fill: transparent;
  cursor: pointer;
}

.column:hover {
  fill: var(--map-well);
}
</style>
