<script setup lang="ts">
import { computed, watch, type Component } from 'vue';
import type { Phase } from '@shared/games/theory/contract';
import type { CueKind } from '@shared/games/theory/scenes';
import { playSound } from '@renderer/kit/sound';
import { useCue } from '@renderer/tv/context';
import { provideOpinions } from '../opinions/use-opinions';
import '../theory.css';
import { useTheory } from '../use-theory';
import BallotPage from './BallotPage.vue';
import CasePage from './CasePage.vue';
import ExposePage from './ExposePage.vue';
import LineUpPage from './LineUpPage.vue';
import PowersPage from './PowersPage.vue';
import ReadingPage from './ReadingPage.vue';
import ResultPage from './ResultPage.vue';
import TallyPage from './TallyPage.vue';
import { useBulletin } from './use-bulletin';

const BY_PHASE: Record<Phase, Component> = {
  arrange: CasePage,
  write: CasePage,
  accuse: CasePage,
  read: ReadingPage,
  vote: BallotPage,
  continue: TallyPage,
  split: PowersPage,
  reveal: PowersPage,
  over: ResultPage,
};
const BY_CUE: Partial<Record<CueKind, Component>> = {
  lineUp: LineUpPage,
  unmasked: LineUpPage,
  turning: PowersPage,
  power: PowersPage,
};

const { view, round } = useTheory();
const cue = useCue<CueKind>();
const bulletin = useBulletin();
provideOpinions();

const page = computed(() => (cue.value && BY_CUE[cue.value.kind]) ?? BY_PHASE[view.value.phase]);
watch(
  () => round.value.number,
  () => playSound('shuffle'),
);
</script>

<template>
  <div class="theory-look theory-tv">
    <ExposePage v-if="bulletin" :expose="bulletin" /><component :is="page" v-else :key="round.number" />
  </div>
</template>

<style scoped>
.theory-tv {
  height: 100%;
}

.theory-tv :deep(.th-cork) {
  border: 0.4rem solid #6b4324;
  border-radius: 0.7rem;
  background-color: #b98850;
}

.theory-tv :deep(.typed) {
  font-family: var(--font-typewriter);
  font-weight: 400;
  text-align: center;
}
</style>
