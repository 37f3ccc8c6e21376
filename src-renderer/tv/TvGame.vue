<script setup lang="ts">
import { computed, provide, watch, type Component } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { GameId } from '@shared/games/types';
import { ask } from '../bridge';
import GeneralsTv from '../games/generals/tv/GeneralsTv.vue';
import ScorpionTv from '../games/scorpion/tv/ScorpionTv.vue';
import TheoryTv from '../games/theory/tv/TheoryTv.vue';
import { offlineVoice, stopSpeaking } from '../kit/speech';
import { useSettings } from '../stores/settings';
import { tableKey } from '../table/context';
import { onlookerContext } from '../table/reading-context';
import { onSkip } from './skip';
import TvFrame from './TvFrame.vue';

const SHOWS: Record<GameId, Component> = { generals: GeneralsTv, scorpion: ScorpionTv, theory: TheoryTv };

const { snapshot } = defineProps<{ snapshot: TableSnapshot }>();
provide(tableKey, onlookerContext(computed(() => snapshot)));

// The system lists its voices a moment after it is first asked, which would lose the first line.
if (useSettings().values.readAloud) offlineVoice();

// Words that the host has hidden are not said to their end.
watch(() => snapshot.edition, stopSpeaking);

onSkip(() => {
  stopSpeaking();
  if (snapshot.showing) void ask('table.skip', { id: snapshot.id });
});
</script>

<template>
  <TvFrame
    :game="snapshot.game"
    :tune="snapshot.game"
    :hushed="snapshot.paused || snapshot.showing !== undefined"
  >
    <div
      class="table"
      data-testid="table"
      :data-step="snapshot.step"
      :data-cue="snapshot.showing && `${snapshot.showing.kind} ${snapshot.showing.index}`"
    >
      <component :is="SHOWS[snapshot.game]" :key="snapshot.edition" />
    </div>
  </TvFrame>
</template>

<style scoped>
.table {
  height: 100%;
}
</style>
