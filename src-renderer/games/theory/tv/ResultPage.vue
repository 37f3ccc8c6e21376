<script setup lang="ts">
import { computed, watch } from 'vue';
import { at } from '@shared/lists';
import { theoryTvText as text } from '@shared/text/television';
import { finaleText } from '@shared/text/theory';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import { useCue } from '@renderer/tv/context';
import TvEnding from '@renderer/tv/TvEnding.vue';
import TvRanking from '@renderer/tv/TvRanking.vue';
import TvScene from '@renderer/tv/TvScene.vue';
import TvWinners from '@renderer/tv/TvWinners.vue';
import InfluenceToken from '../art/InfluenceToken.vue';
import { useTheory } from '../use-theory';

const { table, view } = useTheory();
const cue = useCue();

const occupantOf = (seat: number) => at(table.snapshot.value.seats, seat).occupant;
const winners = computed(() => view.value.finale?.winners.map(occupantOf) ?? []);
const headline = computed(() =>
  cue.value?.kind === 'count' ? finaleText.standings : text.winners(winners.value.map(({ name }) => name)),
);
const rows = computed(() => {
  const { finale } = view.value;
  return (
    finale?.splits.map((sides, seat) => ({ occupant: occupantOf(seat), score: sides[finale.power] })) ?? []
  );
});

watch(
  () => cue.value?.kind === 'winner',
  (isCrowned) => {
    if (!isCrowned) return;
    playSound(winners.value.length > 0 ? 'fanfare' : 'lose');
    speak(headline.value);
  },
);
</script>

<template>
  <TvEnding v-if="view.finale">
    <TvScene :name="cue?.kind ?? 'over'" :headline :foot="finaleText.power(view.finale.power)">
      <TvWinners
        v-if="cue?.kind === 'winner' && winners.length > 0"
        :winners
        :title="finaleText.title"
        confetti
      />
      <TvRanking v-else :rows :ms="cue?.kind === 'count' ? cue.ms : 0"
        ><InfluenceToken :side="view.finale.power"
      /></TvRanking>
    </TvScene>
  </TvEnding>
</template>
