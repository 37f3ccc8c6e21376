<script setup lang="ts">
import { computed } from 'vue';
import type { Rank, Suit } from '@shared/games/generals/cards';
import { SUIT_PATHS } from './suit-shapes';

const props = defineProps<{ rank: Rank; suit: Suit }>();

const GOLD = '#e6b440';
const SKIN = '#f7dcc0';
const IVORY = '#fffaf0';
const UNIFORMS: Record<Suit, { coat: string; sash: string; hair: string }> = {
  S: { coat: '#27406e', sash: '#c5323a', hair: '#4a4652' },
  H: { coat: '#c5323a', sash: '#27406e', hair: '#d99a35' },
  C: { coat: '#2b6550', sash: '#c5323a', hair: '#74462a' },
  D: { coat: '#d4622a', sash: '#27406e', hair: '#8f3b22' },
};
const uniform = computed(() => UNIFORMS[props.suit]);
</script>

<!-- The upper half of a court card, standing on the origin. -->
<template>
  <g stroke="#2a2430" stroke-width="0.7" stroke-linejoin="round" stroke-linecap="round">
    <g v-if="rank === 'K'">
      <path d="M20.5-17v-30l2-5 2 5v30Z" fill="#dfe6ee" />
      <path d="M22.5-46v27" stroke-width="0.4" />
      <path d="M-10-40c-4 6-2 11-4 15 2 3 6 2 7 0H7c1 2 5 3 7 0-2-4 0-9-4-15Z" fill="#e9e6e0" />
    </g>
    <g v-else-if="rank === 'Q'">
      <path d="M22-4v-34" stroke-width="1.4" />
      <path d="m22-49 1.7 4.3L27-43l-3.3 1.7L22-37l-1.7-4.3L17-43l3.3-1.7Z" :fill="GOLD" />
      <path d="M0-45c-13 0-12 12-13 17-1 4-4 6-2 10h30c2-4-1-6-2-10C12-33 13-45 0-45Z" :fill="uniform.hair" />
    </g>
    <g v-else>
      <path d="M24-4v-45" stroke-width="1.2" />
      <path d="m24-55 1.6 5h-3.2Z" fill="#dfe6ee" />
      <path d="M24-48H14l3.5 3.5L14-41h10Z" :fill="uniform.sash" />
      <path d="M-9-39c-3 5-3 10-1 14h20c2-4 2-9-1-14Z" :fill="uniform.hair" />
    </g>

    <path d="M-26 0c0-12 4-18 19-21H7c15 3 19 9 19 21Z" :fill="uniform.coat" />
    <path v-if="rank === 'J'" d="M-7-15H7M-8-11H8M-7-7H7M-6-3H6" :stroke="GOLD" stroke-width="1.5" />
    <path v-else d="m-17-18 6-2L14 0H4Z" :fill="rank === 'K' ? uniform.sash : IVORY" />
    <g v-for="flip in [1, -1]" :key="flip" :transform="`scale(${flip} 1)`">
      <path d="M12-20c5-1 11 1 12 5l.5 4.5-8.5-2Z" :fill="GOLD" />
      <path d="m18.5-15 .3 3m2.5-2.5.3 3" stroke-width="0.4" />
    </g>
    <path :d="SUIT_PATHS[suit]" transform="translate(-16 -5.5) scale(0.36)" :fill="IVORY" stroke="none" />
    <path d="M-6-25H6l1.5 5L0-17l-7.5-3Z" :fill="rank === 'Q' ? IVORY : uniform.sash" />

    <path d="M-8-40H8v8c0 6-4 10-8 10s-8-4-8-10Z" :fill="SKIN" />
    <g stroke="none">
      <circle v-for="x in [-5, 5]" :key="x" :cx="x" cy="-29.5" r="1.8" fill="#f0b09c" />
      <ellipse v-for="x in [-3.4, 3.4]" :key="x" :cx="x" cy="-33" rx="0.9" ry="1.1" fill="#2a2430" />
    </g>
    <path d="M-5.5-35.2q2-1.2 3.8-.2m3.4 0q1.8-1 3.8.2M.3-33l.9 3.6H-.4" fill="none" stroke-width="0.5" />

    <g v-if="rank === 'K'">
      <path d="M-8-31c1 3 3 4 8 4s7-1 8-4c2 9-3 15-8 18-5-3-10-9-8-18Z" fill="#e9e6e0" />
      <path d="M0-28c-3-2-4 2-8 .5 1 4 6 3 8 1 2 2 7 3 8-1C4-26 3-30 0-28Z" :fill="IVORY" />
      <path d="M-3-22v3m3-3v5m3-5v3" stroke-width="0.4" />
      <path d="M-9-42c-1-11 19-11 18 0Z" :fill="uniform.sash" />
      <path d="m-9.5-38-3-13 7 6L0-54l5.5 9 7-6-3 13Z" :fill="GOLD" />
      <path d="M-10.2-41h20.4" />
      <circle cy="-45.5" r="1.5" :fill="uniform.coat" />
      <path d="M17.5-19h10v2.2h-10Z" :fill="GOLD" />
      <circle cx="22.5" cy="-13.5" r="3" :fill="SKIN" />
    </g>
    <g v-else-if="rank === 'Q'">
      <path d="M-9-31c-2-10 3-13 9-13s11 3 9 13C7-36 3-37 0-40c-3 3-7 4-9 9Z" :fill="uniform.hair" />
      <path d="M-2.4-26.4q1.2-1.2 2.4-.4 1.2-.8 2.4.4Q0-23.8-2.4-26.4Z" fill="#c5323a" stroke="none" />
      <path d="m-8-41.5-2.5-8 6.5 3.5 4-6.5 4 6.5 6.5-3.5-2.5 8q-8-3-16 0Z" :fill="GOLD" />
      <circle v-for="x in [-10.5, 0, 10.5]" :key="x" :cx="x" :cy="x ? -50 : -53" r="1.4" :fill="IVORY" />
      <circle cy="-16" r="2" :fill="GOLD" />
      <circle cx="22" cy="-9" r="2.6" :fill="SKIN" />
    </g>
    <g v-else>
      <path d="M-2.2-26q2.2 1.4 4.4 0" fill="none" />
      <path d="M3-46c-1-7 4-10 10-9-3 2-3 8-10 9Z" :fill="IVORY" />
      <path d="M-17-37c6-3 7-14 17-14s11 11 17 14c-10-2-24-2-34 0Z" :fill="uniform.coat" />
      <path d="M-12-39.5C-8-43-6-48.8 0-48.8S8-43 12-39.5" fill="none" :stroke="GOLD" stroke-width="0.9" />
      <circle cy="-43" r="2.6" :fill="GOLD" />
      <circle cy="-43" r="1" :fill="uniform.sash" stroke="none" />
      <circle cx="24" cy="-8" r="2.6" :fill="SKIN" />
    </g>
  </g>
</template>
