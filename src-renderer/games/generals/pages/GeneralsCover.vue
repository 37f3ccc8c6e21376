<script setup lang="ts">
import type { Card } from '@shared/games/generals/cards';
import { range } from '@shared/lists';
import CampaignMap from '../art/CampaignMap.vue';
import CardBack from '../art/CardBack.vue';
import CardFace from '../art/CardFace.vue';

const HAND: (Card | null)[] = [null, '9D', 'JC', 'QH', 'KS'];
const fan = (index: number): string => `translate(160 370) rotate(${(index - 2) * 10.5}) translate(0 -264)`;
</script>

<template>
  <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <rect width="320" height="200" fill="#24423a" />
    <CampaignMap width="320" height="200" color="#4c6f60" />
    <path
      v-for="ray in range(9)"
      :key="ray"
      d="M0 0-22-300h44Z"
      :transform="`translate(160 215) rotate(${(ray - 4) * 19})`"
      fill="#e8bd55"
      opacity="0.1"
    />
    <g v-for="(card, index) in HAND" :key="index" :transform="`${fan(index)} scale(0.88)`">
      <rect x="-53" y="-68" width="102" height="143" rx="9" opacity="0.28" />
      <CardFace v-if="card" :card />
      <CardBack v-else parachute />
    </g>
  </svg>
</template>
