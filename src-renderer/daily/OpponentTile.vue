<script setup lang="ts">
import { computed } from 'vue';
import { LADDER } from '@shared/games/generals/ladder';
import { dailyText } from '@shared/text/daily';
import SeatFace from '../components/SeatFace.vue';
import { botOccupant } from '../games/launch';
import { gameUi } from '../games/registry';
import { useChallenge } from '../ladder/use-challenge';
import { useStanding } from '../profiles/standing';
import TodayTile from './TodayTile.vue';

const generals = gameUi('generals');
const standing = useStanding();
const rung = computed(() => LADDER.find(({ bot }) => bot === standing.value?.next));
const opponent = computed(() => rung.value && botOccupant(generals, rung.value.bot));
const { challenge } = useChallenge();
</script>

<template>
  <TodayTile
    as="button"
    data-testid="next-opponent"
    :disabled="!opponent"
    :kicker="dailyText.nextOpponent"
    :title="opponent?.name"
    :note="rung && dailyText.rated(rung.rating)"
    @click="rung && challenge(rung.bot)"
  >
    <SeatFace v-if="opponent" :occupant="opponent" />
  </TodayTile>
</template>
