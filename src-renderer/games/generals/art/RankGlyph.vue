<script setup lang="ts">
import type { Rank } from '@shared/games/generals/cards';

defineProps<{ rank: Rank }>();

/** Strokes in a box of 9 by 17. They are drawn, not typeset, so that a card is a picture with no text in it. */
const STROKES: Record<Rank, string> = {
  A: 'M0 17 4 0h1l4 17M1.5 12h6',
  2: 'M.3 4.5C.3-1.5 9-1.5 8.7 4.5 8.5 9 .5 12.5.3 17H9',
  3: 'M.3 4C.3-1.3 8.5-1.3 8.5 4c0 3-2 4.2-4.5 4.2 2.5 0 4.8 1.2 4.8 4.5C8.8 18.4.2 18.4.2 13',
  4: 'M7 17V0H6L-.5 12.5h10',
  5: 'M8.3 0H1.3L.7 8.5C3 5.5 8.8 5.5 8.8 11.5 8.8 18.5.8 18.5.3 13.5',
  6: 'M8.3 3C7.5-1.5.3-1.5.3 5v7.5c0 6 8.4 6 8.4 0v-1C8.7 5.5.3 6 .3 11',
  7: 'M0 0h8.7L3.2 17',
  8: 'M4.5 8C-.8 8-.8 0 4.5 0S9.8 8 4.5 8C-1.4 8-1.4 17 4.5 17S10.4 8 4.5 8Z',
  9: 'M.7 14c.8 4.5 8 4.5 8-2V4.5c0-6-8.4-6-8.4 0v1c0 6 8.4 5.5 8.4.5',
  10: 'M-1.5 1.6.5 0v17M5.5 4c0-5.3 6.8-5.3 6.8 0v9c0 5.3-6.8 5.3-6.8 0Z',
  J: 'M8 0v12.5C8 18.5.5 18.5.5 13',
  Q: 'M0 4.5c0-6 9-6 9 0v8c0 6-9 6-9 0ZM5 13l5 5.5',
  K: 'M.5 0v17M8.7 0 .5 10.5M3.8 7 9 17',
};
</script>

<template>
  <path
    :d="STROKES[rank]"
    fill="none"
    stroke="currentColor"
    stroke-width="3.2"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</template>
