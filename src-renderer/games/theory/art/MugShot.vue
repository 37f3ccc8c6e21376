<script setup lang="ts">
import { computed } from 'vue';
import { at } from '@shared/lists';
import { seedFrom } from '@shared/random';

const props = defineProps<{ name: string }>();

const HATS = [
  'M10 25q20-7 40 0-3 3-20 3t-20-3Zm9-2 3-13q8 3 16 0l3 13Z',
  'M14 23h32v4H14Zm6 1V5h20v19Z',
  'M13 24h34v3H13Zm6 1q0-15 11-15t11 15Z',
  'm19 25-3-14 8 6 6-9 6 9 8-6-3 14Z',
  'M19 26q-1-13 12-13 10 0 10 9l11 4Z',
];
const hat = computed(() => at(HATS, seedFrom(props.name) % HATS.length));
</script>

<template>
  <svg viewBox="0 0 60 64" aria-hidden="true">
    <rect width="60" height="64" fill="#e9e2d2" />
    <path d="M0 10h60M0 21h60M0 32h60M0 43h60M0 54h60" stroke="#a79c88" stroke-width=".8" />
    <g fill="#2f2824">
      <ellipse cx="30" cy="32" rx="10.5" ry="12" />
      <path d="M6 64q1-14 14-17l-2-7 12 6 12-6-2 7q13 3 14 17Z" />
      <path :d="hat" />
    </g>
    <path d="m22 31 6 1.5q-3 3.5-6-1.5Zm16 0-6 1.5q3 3.5 6-1.5Z" fill="#fff" />
  </svg>
</template>
