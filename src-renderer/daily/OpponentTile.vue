<script setup lang="ts">
import { computed } from 'vue';
import { LADDER } from '@shared/games/generals/ladder';
import { dailyText } from '@shared/text/daily';
import { ratingLabel } from '@shared/text/rating';
import SeatFace from '../components/SeatFace.vue';
import { botOccupant } from '../games/launch';
import { gameUi } from '../games/registry';
import { useChallenge } from '../ladder/use-challenge';
import { useStanding } from '../profiles/standing';
import TodayTile from './TodayTile.vue';

const generals = gameUi('generals');
const standing = useStanding();
const pending = computed(() => standing.value?.pending);
const rung = computed(() => LADDER.find(({ bot }) => bot === (pending.value?.bot ?? standing.value?.next)));
const opponent = computed(() => rung.value && botOccupant(generals, rung.value.bot));
const note = computed(() => {
  if (!rung.value || !standing.value) return undefined;
  const { games, rating, provisional } = standing.value;
  return games > 0
    ? dailyText.ratings(rung.value.rating, ratingLabel(rating, provisional))
    : dailyText.rated(rung.value.rating);
});
const { challenge } = useChallenge();
</script>

<template>
  <TodayTile
    as="button"
    data-testid="next-opponent"
    :disabled="!opponent"
    :kicker="pending ? dailyText.carryOnAgainst : dailyText.nextOpponent"
    :title="opponent?.name"
    :note
    @click="rung && challenge(rung.bot)"
  >
    <SeatFace v-if="opponent" :occupant="opponent" />
  </TodayTile>
</template>
