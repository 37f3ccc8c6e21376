<script setup lang="ts">
import { range } from '@shared/lists';
import { STAR_PATH } from './suit-shapes';

defineProps<{ parachute?: boolean }>();

const chevrons = range(14)
  .map((row) => `M-40 ${row * 8.5 - 52}${'l10-6 10 6'.repeat(4)}`)
  .join('');
</script>

<!-- 100 by 140 units, centred on the origin. -->
<template>
  <g stroke="#e6c476" stroke-linejoin="round">
    <rect x="-49.5" y="-69.5" width="99" height="139" rx="7" fill="#fffdf6" stroke="#b9b09a" />
    <rect x="-45" y="-65" width="90" height="130" rx="4" fill="#7c2230" stroke="none" />
    <path :d="chevrons" fill="none" stroke-opacity="0.3" />
    <rect x="-41" y="-61" width="82" height="122" rx="2" fill="none" />
    <circle r="29" fill="#5f1824" stroke-width="1.5" />
    <circle r="25.5" fill="none" stroke-dasharray="1 2.5" />
    <g v-if="parachute" fill="#e6c476">
      <path d="M-17-3a17 16 0 0 1 34 0q-5.7-5-11.3 0Q0-8-5.7-3q-5.6-5-11.3 0Z" />
      <path d="M-17-3 0 14 17-3M-5.7-3 0 14 5.7-3" fill="none" />
      <path d="M-5.7-3Q-6-14 0-19 6-14 5.7-3" fill="none" stroke="#5f1824" />
      <circle cy="16" r="3" />
    </g>
    <path v-else :d="STAR_PATH" transform="scale(2)" fill="#e6c476" stroke="none" />
  </g>
</template>
