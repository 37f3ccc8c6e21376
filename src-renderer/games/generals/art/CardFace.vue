<script setup lang="ts">
import { computed } from 'vue';
import { isGeneral, isRed, rankOf, suitOf, type Card } from '@shared/games/generals/cards';
import CourtFigure from './CourtFigure.vue';
import RankGlyph from './RankGlyph.vue';
import { PIPS, SUIT_PATHS } from './suit-shapes';

const props = defineProps<{ card: Card }>();

const rank = computed(() => rankOf(props.card));
const suit = computed(() => suitOf(props.card));
const path = computed(() => SUIT_PATHS[suit.value]);
const pips = computed(() =>
  (PIPS[rank.value] ?? []).map(([x, y]) => `translate(${x * 16} ${y * 45}) scale(${y > 0 ? -0.92 : 0.92})`),
);
</script>

<!-- 100 by 140 units, centred on the origin. -->
<template>
  <g fill="currentColor" :color="isRed(suit) ? '#c2202f' : '#1d1f2b'">
    <rect x="-49.5" y="-69.5" width="99" height="139" rx="7" fill="#fffdf6" stroke="#b9b09a" />
    <template v-if="isGeneral(card)">
      <rect x="-28" y="-60" width="56" height="120" rx="3" fill="#f8edcf" stroke="#c79a3a" />
      <CourtFigure v-for="angle in [0, 180]" :key="angle" :rank :suit :transform="`rotate(${angle})`" />
      <path d="M-28-1.5h56v3h-56Z" fill="#e6b440" stroke="#2a2430" stroke-width="0.6" />
    </template>
    <template v-else-if="rank === 'A'">
      <circle r="27" fill="none" stroke="#c79a3a" stroke-width="2.5" stroke-dasharray="1 3.24" />
      <path :d="path" transform="scale(1.9)" />
    </template>
    <path v-for="transform in pips" :key="transform" :d="path" :transform />
    <g v-for="angle in [0, 180]" :key="angle" :transform="`rotate(${angle}) translate(-38 -45)`">
      <RankGlyph :rank transform="translate(-4.9 -18) scale(1.08)" />
      <path :d="path" transform="translate(0 13) scale(0.75)" />
    </g>
  </g>
</template>
