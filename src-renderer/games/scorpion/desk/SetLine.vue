<script setup lang="ts">
import { signAfter, titleCase, wordsOf } from '@shared/games/scorpion/headlines';
import type { Line } from '../play';

/** `fresh` is the id of the card to pick out. */
defineProps<{ line: Line; fresh?: string }>();
</script>

<template>
  <span class="line">
    <template v-for="(text, index) in wordsOf(line)" :key="index">
      <span :class="{ fresh: line.cards[index]?.id === fresh }">{{ titleCase(text) }}</span>
      <span>{{ signAfter(text, line.marks[index]) + (line.marks[index] === 'hyphen' ? '' : ' ') }}</span>
    </template>
  </span>
</template>

<style scoped>
.line {
  overflow-wrap: anywhere;
}
.fresh {
  color: var(--marker);
  text-decoration: underline 0.06em;
  text-underline-offset: 0.14em;
}
</style>
