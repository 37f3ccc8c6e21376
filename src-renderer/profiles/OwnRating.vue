<script setup lang="ts">
import { ratingLabel, ratingText as text } from '@shared/text/rating';

defineProps<{ rating: number; provisional: boolean }>();
</script>

<template>
  <span>
    {{ text.yourRating }}
    <strong>{{ ratingLabel(rating, provisional) }}</strong>
  </span>
</template>

<style scoped>
strong {
  margin-left: 0.25rem;
  font: 650 1.25rem var(--font-display);
}
</style>
