<!-- One whole list on a sheet, with its writer and their culprit. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ListView } from '@shared/games/theory/contract';
import { tableText } from '@shared/text/theory';
import SeatFace from '@renderer/components/SeatFace.vue';
import TvText from '@renderer/tv/TvText.vue';
import MugShot from '../art/MugShot.vue';
import { abridged } from '@renderer/tv/abridge';
import { useRound } from './use-round';

/** What the sheet holds in its smallest type. */
const LETTERS = 900;

const { list } = defineProps<{ list: ListView }>();
const { round, faceOf } = useRound();

const chain = computed(
  () =>
    abridged(
      list.entries.map(({ text }) => text),
      LETTERS,
    ) || (list.paper ? tableText.onPaper : tableText.nothingWritten),
);
const culprit = computed(() => round.value.culprits[list.culprit ?? -1]);
</script>

<template>
  <article class="recap th-paper th-pinned tv-rise">
    <SeatFace class="face" :occupant="faceOf(list.seat)" />
    <TvText class="writer" :text="tableText.explanation(faceOf(list.seat).name)" :max="2.8" />
    <MugShot v-if="culprit" :name="culprit" />
    <TvText class="chain typed" :text="chain" :max="2.4" />
  </article>
</template>

<style scoped>
.recap {
  display: grid;
  grid-template: 3.4rem minmax(0, 1fr) / auto minmax(0, 1fr) 3.2rem;
  gap: 0.3rem 0.8rem;
  padding: 0.6rem 1.2rem;
}

.face {
  font-size: 3.4rem;
}

.writer {
  font-family: var(--font-hand);
  font-weight: 700;
}

.chain {
  grid-area: 2 / 1 / 3 / -1;
  line-height: 1.3;
}
</style>
