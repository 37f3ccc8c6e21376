<script setup lang="ts">
import { computed, watch } from 'vue';
import type { GeneralsTypes } from '@shared/games/generals/contract';
import { suitsLed } from '@shared/games/generals/fronts';
import { seatsOf } from '@shared/games/generals/sides';
import { at } from '@shared/lists';
import { BOARD, ORDERS, RESULT } from '@shared/text/generals-table';
import { generalsTvText as text, tvText } from '@shared/text/television';
import { playSound } from '@renderer/kit/sound';
import { useTable } from '@renderer/table/context';
import { matchStanding } from '@renderer/table/match-line';
import { usePoll } from '@renderer/tv/context';
import TvConfetti from '@renderer/tv/TvConfetti.vue';
import TvEnding from '@renderer/tv/TvEnding.vue';
import TvScene from '@renderer/tv/TvScene.vue';
import TvWaiting from '@renderer/tv/TvWaiting.vue';
import TvWinners from '@renderer/tv/TvWinners.vue';
import PlayingCard from '../art/PlayingCard.vue';
import '../theme.css';
import FrontsMap from './FrontsMap.vue';
import SupplyStrip from './SupplyStrip.vue';

const { snapshot, nameOf } = useTable<GeneralsTypes>();
const view = computed(() => snapshot.value.view);
const rules = computed(() => view.value.position.rules);
const call = usePoll('call');

const occupantOf = (seat: number) => at(snapshot.value.seats, seat).occupant;
const labelOf = (side: number) => ({ names: seatsOf(rules.value, side).map(nameOf), you: false });
const winners = computed(() => snapshot.value.outcome?.winners.map(occupantOf) ?? []);

const headline = computed(() => {
  const { phase, winner, threats, position } = view.value;
  if (phase === 'draft') return text.drafting;
  if (phase === 'over') return winner === null ? RESULT.draw : RESULT.winner(labelOf(winner));
  return threats[0] === undefined
    ? ORDERS.waiting(nameOf(position.mover))
    : ORDERS.lastStand(labelOf(threats[0]));
});
const how = computed(() => {
  const { winner, fronts, position } = view.value;
  if (winner === null) return RESULT.stalemate(position.turnsPlayed);
  return RESULT.how(labelOf(winner), suitsLed(fronts, winner), position.turnsPlayed);
});
const notes = computed(() => [
  ...(view.value.phase === 'play' ? [BOARD.turn(view.value.position.turnsPlayed + 1)] : []),
  text.needed(rules.value.frontsToWin),
]);
const match = computed(() => matchStanding(snapshot.value)?.line);
const foot = computed(() => (call.value?.open ? text.call(call.value.picked) : (match.value ?? text.howTo)));
const called = computed(() =>
  call.value?.picked && winners.value.length > 0 ? tvText.calledIt(call.value.right) : match.value,
);

watch(view, (now, before) => {
  if (now.phase !== before.phase) playSound(now.phase === 'over' ? 'fanfare' : 'shuffle');
  else if (now.position.turnsPlayed === before.position.turnsPlayed) return;
  else playSound(now.last?.placed.some(({ paratrooper }) => paratrooper) ? 'reveal' : 'place');
});
</script>

<template>
  <div class="generals-theme generals-tv">
    <TvScene v-if="view.phase === 'draft'" name="draft" :headline :notes :foot>
      <div class="draft">
        <div class="fan"><PlayingCard v-for="card in 3" :key="card" class="tv-pop" parachute /></div>
        <TvWaiting />
      </div>
    </TvScene>
    <TvScene
      v-else-if="view.phase === 'play'"
      name="fronts"
      :headline
      :notes
      :face="occupantOf(view.position.mover)"
      :foot
    >
      <div class="field"><FrontsMap /><SupplyStrip /></div>
    </TvScene>
    <TvEnding v-else v-slot="{ page }" :pages="winners.length > 0 ? 2 : 1">
      <TvScene v-if="page === 0" name="over" :headline :notes :face="winners[0]" :foot="how">
        <div class="field"><FrontsMap /><SupplyStrip /></div>
        <TvConfetti v-if="winners.length > 0" />
      </TvScene>
      <TvScene
        v-else
        name="victory"
        :headline
        :notes="match && called !== match ? [match] : []"
        :foot="called"
      >
        <TvWinners :winners :title="RESULT.victory" />
      </TvScene>
    </TvEnding>
  </div>
</template>

<style scoped>
.generals-tv {
  height: 100%;
}

.field,
.draft {
  display: grid;
  grid-template: minmax(0, 1fr) 7.4rem / minmax(0, 1fr);
  gap: 0.5rem;
}

.fan {
  --card: 11rem;
  display: flex;
  align-items: center;
  justify-content: center;
}

.fan > :first-child {
  transform: translate(2rem, 1rem) rotate(-12deg);
}

.fan > :last-child {
  transform: translate(-2rem, 1rem) rotate(12deg);
}
</style>
