<script setup lang="ts">
import { range } from '@shared/lists';

const HILLS = [
  { x: 130, y: 110, rings: 9 },
  { x: 1380, y: 190, rings: 11 },
  { x: 760, y: 470, rings: 6 },
  { x: 260, y: 900, rings: 10 },
  { x: 1420, y: 930, rings: 7 },
];
const POINTS = 72;

function contour(x: number, y: number, ring: number): string {
  const points = range(POINTS).map((step) => {
    const angle = (step / POINTS) * 2 * Math.PI;
    const wobble = 0.16 * Math.sin(3 * angle + x) + 0.07 * Math.sin(5 * angle + y + ring / 3);
    const radius = (ring + 1) * 27 * (1 + wobble);
    return `${(x + 1.3 * radius * Math.cos(angle)).toFixed(1)} ${(y + radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join(' ')}Z`;
}

const contours = HILLS.flatMap(({ x, y, rings }) => range(rings).map((ring) => contour(x, y, ring))).join('');
const grid = range(9)
  .map((line) => `M${line * 200} 0v1000M0 ${line * 200}h1600`)
  .join('');
</script>

<template>
  <svg viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <g fill="none" stroke="currentColor" stroke-linejoin="round">
      <path :d="contours" stroke-width="1.4" />
      <path :d="grid" stroke-dasharray="3 9" />
      <path
        d="M620-10c-60 140 60 190-70 300S330 420 440 600s330 90 440 190 60 150 130 220"
        stroke-width="9"
        opacity="0.6"
      />
    </g>
  </svg>
</template>
