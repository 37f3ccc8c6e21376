<!-- What a finished game did to its player's rating. -->
<script setup lang="ts">
import { ratingLabel, ratingText as text } from '@shared/text/rating';
import RatingStep from './RatingStep.vue';
import { useStake } from './stake';

const { table } = defineProps<{ table: string }>();
const stake = useStake(table);
</script>

<template>
  <span v-if="stake" class="rating-change" data-testid="rating-change" role="status">
    {{ text.yourRating }}
    <strong>{{ ratingLabel(stake.rating, stake.provisional) }}</strong>
    <RatingStep :change="stake.change" />
    <span v-if="stake.state === 'resigned'" class="why">{{ text.asLoss }}</span>
  </span>
</template>

<style scoped>
.rating-change {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: inherit;
  gap: 0 0.5rem;
}

strong {
  font: 650 1.25rem var(--font-display);
}

.why {
  font-size: 0.85rem;
  font-weight: 400;
}
</style>
