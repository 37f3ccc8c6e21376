<!-- What a finished game did to its player's rating. -->
<script setup lang="ts">
import { ratingText as text } from '@shared/text/rating';
import OwnRating from './OwnRating.vue';
import RatingStep from './RatingStep.vue';
import { useStake } from './stake';

const { table } = defineProps<{ table: string }>();
const stake = useStake(table);
</script>

<template>
  <span v-if="stake" class="rating-change" data-testid="rating-change" role="status">
    <OwnRating :rating="stake.rating" :provisional="stake.provisional" />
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

.why {
  font-size: 0.85rem;
  font-weight: 400;
}
</style>
