<script setup lang="ts">
import { Info } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import type { RatedGame } from '@shared/contract/profiles';
import { ratingLabel } from '@shared/text/rating';
import { recordText as text } from '@shared/text/record';
import AppButton from '../../components/AppButton.vue';
import SeatFace from '../../components/SeatFace.vue';
import RatingRules from '../../profiles/RatingRules.vue';
import RatingStep from '../../profiles/RatingStep.vue';
import { endingOf, ladderBot } from './rated-words';
import RatingGraph from './RatingGraph.vue';

const LISTED = 5;

const { games } = defineProps<{ games: RatedGame[] }>();
const showsRules = ref(false);

const last = computed(() => games.at(-1));
const peak = computed(() =>
  games.reduce((best, game) => (game.provisional ? best : Math.max(best, game.rating)), 0),
);
</script>

<template>
  <div class="summary">
    <div class="figures">
      <template v-if="last">
        <p class="rating" data-testid="rating">{{ ratingLabel(last.rating, last.provisional) }}</p>
        <p class="muted">
          {{ text.rating(games.length) }}<template v-if="peak > 0"><br />{{ text.peak(peak) }}</template>
        </p>
      </template>
      <p v-else class="muted">{{ text.noRating }}</p>
      <AppButton variant="ghost" size="small" :icon="Info" @click="showsRules = true">{{
        text.howRated
      }}</AppButton>
    </div>
    <template v-if="last">
      <RatingGraph :games />
      <div class="latest">
        <h4>{{ text.latest }}</h4>
        <component
          :is="game.kept ? RouterLink : 'div'"
          v-for="game in games.slice(-LISTED).reverse()"
          :key="game.id"
          :to="game.kept ? `/replay/${game.id}` : undefined"
          class="game"
        >
          <SeatFace class="face" :occupant="ladderBot(game.bot)" />
          <span class="ending">{{ endingOf(game) }}</span>
          <RatingStep :change="game.change" />
        </component>
      </div>
    </template>
    <RatingRules v-if="showsRules" @close="showsRules = false" />
  </div>
</template>

<style scoped>
.summary {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr) 20rem;
  gap: 0.6rem 2rem;
}

.figures {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem 0.9rem;
  font-size: 0.9rem;
  line-height: 1.3;
}

.figures .muted {
  flex: 1 1 8rem;
}

.figures:only-child {
  grid-area: 1 / 1 / -1 / -1;
  font-size: 1rem;
}

.rating {
  font: 650 2.8rem / 1 var(--font-display);
}

.latest {
  display: grid;
  grid-area: 1 / 2 / 3;
  align-content: start;
  gap: 0.15rem;
}

h4 {
  margin-block: 0.5rem 0.3rem;
}

.game {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  margin-inline: -0.4rem;
  padding: 0.3rem 0.4rem;
  border-radius: var(--radius);
  color: inherit;
  font-size: 0.9rem;
  line-height: 1.2;
  text-decoration: none;
}

a.game:hover {
  background: var(--accent-soft);
}

.face {
  font-size: 2.1rem;
}

.ending {
  flex: 1;
}

@media (max-width: 800px) {
  .summary {
    grid-template: none / minmax(0, 1fr);
  }

  .latest {
    grid-area: auto;
  }
}
</style>
