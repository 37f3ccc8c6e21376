<script setup lang="ts">
import { History, House, RotateCcw } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import { tableText } from '@shared/text/table';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { EveningButton, useEvening } from '../evening/use-evening';
import { openTable, startQuickPlay } from '../games/launch';
import { gameUi } from '../games/registry';
import { useTable } from './context';
import { matchStanding } from './match-line';

const AskFirst = defineAsyncComponent(() => import('../components/AskFirst.vue'));
const RatingChange = defineAsyncComponent(() => import('../profiles/RatingChange.vue'));

const { snapshot, isHost, replaying } = useTable();
const evening = useEvening();
const match = computed(() => matchStanding(snapshot.value));
const starting = ref(false);
const asking = ref(false);
const movesPhones = computed(() => snapshot.value.seats.some(({ occupant }) => occupant.kind === 'guest'));

const againLabel = computed(() => {
  if (snapshot.value.tutorial) return tableText.playForReal;
  return match.value?.goesOn ? tableText.nextGame : tableText.playAgain;
});

async function playAgain(): Promise<void> {
  asking.value = false;
  if (starting.value) return;
  starting.value = true;
  const { id, game, tutorial } = snapshot.value;
  await (tutorial ? startQuickPlay(gameUi(game)) : openTable(await attempt('table.next', { id })));
  starting.value = false;
}
</script>

<template>
  <div v-if="snapshot.outcome" class="game-over" data-testid="game-over">
    <p
      v-if="isHost && !replaying && snapshot.game === 'generals'"
      class="rating"
      :class="{ due: snapshot.rated }"
    >
      <RatingChange :table="snapshot.id" />
    </p>
    <p v-if="match">{{ match.line }}</p>
    <slot name="onward" />
    <AppButton
      v-if="isHost && !replaying"
      :variant="$slots.onward ? 'secondary' : 'primary'"
      :icon="RotateCcw"
      @click="movesPhones ? (asking = true) : playAgain()"
    >
      {{ againLabel }}
    </AppButton>
    <slot />
    <EveningButton v-if="!replaying && evening.games.some(({ id }) => id === snapshot.id)" />
    <template v-if="isHost && !replaying">
      <AppButton :icon="History" @click="$router.push(`/replay/${snapshot.id}`)">{{
        tableText.replay
      }}</AppButton>
      <AppButton :icon="House" @click="$router.push('/')">{{ tableText.home }}</AppButton>
    </template>
    <p v-else-if="!replaying">{{ tableText.hostChooses }}</p>
    <AskFirst
      v-if="asking"
      :title="tableText.dealAgain"
      :description="tableText.dealAgainNote"
      :confirm="tableText.deal"
      @confirm="playAgain"
      @cancel="asking = false"
    />
  </div>
</template>

<style scoped>
.game-over {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.5rem;
  font-family: var(--font-ui);
}

p {
  flex-basis: 100%;
  font-weight: 600;
  text-align: center;
}

.rating {
  justify-content: inherit;
}

/* Room is kept for a rating that is on its way, so that the buttons do not move under the pointer. */
.rating.due {
  min-height: 1.6rem;
}

.rating:not(.due):empty {
  display: none;
}
</style>
