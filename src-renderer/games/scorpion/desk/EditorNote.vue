<script setup lang="ts">
import { computed } from 'vue';
import type { Rating } from '@shared/games/scorpion/advice';
import { galleyText } from '@shared/text/scorpion-table';
import { starsOf } from './stars';

const { rating, detail = 'full' } = defineProps<{
  rating: Rating | null | undefined;
  detail?: 'full' | 'brief' | 'stars';
}>();

const reason = computed(() => {
  const full = rating?.reason ?? '';
  return { full, brief: full.replace(/([.!?]) [A-Z“].*/s, '$1'), stars: '' }[detail];
});

const stars = computed(() => (rating ? starsOf(rating) : 0));
</script>

<template>
  <p v-if="rating" class="note">
    <svg viewBox="0 0 60 12" role="img" :aria-label="galleyText.stars(stars)">
      <path
        v-for="star in 5"
        :key="star"
        :d="`M${star * 12 - 6} 1l1.5 3.3 3.5.4-2.6 2.4.7 3.5-3.1-1.8-3.1 1.8.7-3.5-2.6-2.4 3.5-.4z`"
        :fill="star <= stars ? 'currentColor' : 'none'"
      />
    </svg>
    <span class="reason">{{ reason }}</span>
    <span v-if="rating.source" class="source">{{ galleyText.source[rating.source] }}</span>
  </p>
  <p v-else-if="rating === undefined" class="note">{{ galleyText.reading }}</p>
</template>

<style scoped>
.note {
  margin: 0;
  color: var(--pencil, #1f4f9c);
  font: 600 1.2rem / 0.95 var(--font-hand);
}
svg {
  display: inline;
  height: 0.72rem;
  margin-right: 0.15rem;
  stroke: currentColor;
  stroke-width: 0.8;
  stroke-linejoin: round;
  vertical-align: -0.08rem;
}
.reason:not(:last-child) {
  margin-right: 0.35rem;
}
.source {
  padding: 0 0.25rem;
  border: 1px solid;
  border-radius: 0.2rem;
  font: 400 0.68rem var(--font-condensed);
  white-space: nowrap;
}
</style>
