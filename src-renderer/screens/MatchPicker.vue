<script setup lang="ts">
import { computed } from 'vue';
import type { Occupant, Series } from '@shared/contract/snapshot';
import { setupText } from '@shared/text/setup';
import AppSelect from '../components/AppSelect.vue';
import type { GameUi } from '../games/game-ui';
import { spareBot } from '../games/launch';
import OccupantList from './OccupantList.vue';

const WINNER_STAYS = 0;
const MAX_WAITING = 12;

const {
  game,
  seated,
  minWaiting = 1,
} = defineProps<{ game: GameUi; seated: Occupant[]; minWaiting?: number }>();
const series = defineModel<Series | null>({ required: true });

const formats = [
  { value: 1, label: setupText.singleGame },
  ...[3, 5, 7, 9].map((games) => ({ value: games, label: setupText.bestOf(games) })),
  { value: WINNER_STAYS, label: setupText.winnerStays },
];

const format = computed({
  get: () => (series.value?.kind === 'winnerStays' ? WINNER_STAYS : (series.value?.games ?? 1)),
  set(games) {
    if (games === WINNER_STAYS)
      series.value = { kind: 'winnerStays', queue: [spareBot(game, seated)], holders: [], streak: 0 };
    else series.value = games === 1 ? null : { kind: 'bestOf', games, winners: [] };
  },
});

function setQueue(queue: Occupant[]): void {
  if (series.value?.kind === 'winnerStays') series.value = { ...series.value, queue };
}
</script>

<template>
  <AppSelect v-model="format" :label="setupText.match" :hint="setupText.matchHint" :options="formats" />
  <template v-if="series?.kind === 'winnerStays'">
    <h3>{{ setupText.waiting }}</h3>
    <OccupantList
      :model-value="series.queue"
      :game
      :min="minWaiting"
      :max="MAX_WAITING"
      :before="seated"
      @update:model-value="setQueue"
    />
  </template>
</template>
