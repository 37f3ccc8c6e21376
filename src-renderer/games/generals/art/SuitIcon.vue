<script setup lang="ts">
import type { Suit } from '@shared/games/generals/cards';
import { SUIT_PATHS } from './suit-shapes';

defineProps<{ suit: Suit }>();
</script>

<template>
  <svg class="suit-icon" viewBox="-10 -10 20 20" aria-hidden="true"><path :d="SUIT_PATHS[suit]" /></svg>
</template>

<style scoped>
.suit-icon {
  flex: none;
  width: 1em;
  height: 1em;
  fill: currentColor;
}
</style>
