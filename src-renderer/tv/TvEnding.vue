<!-- A finished game: its own pages, its best jokes and the evening's score, in turn. -->
<script setup lang="ts">
import { Trophy } from 'lucide-vue-next';
import { computed } from 'vue';
import { scoresOf } from '@shared/evening';
import { eveningText } from '@shared/text/evening';
import { useEvening } from '../evening/use-evening';
import { useHighlights } from '../evening/use-highlights';
import TvHighlight from './TvHighlight.vue';
import TvRanking from './TvRanking.vue';
import TvScene from './TvScene.vue';
import { useRotation } from './use-rotation';

const PAGE_MS = 9000;
const MOST_RANKED = 12;

const { pages = 1 } = defineProps<{ pages?: number }>();

const found = useHighlights();
// The paper has a page of its own for its lead.
const highlights = computed(() => found.value.filter(({ kind }) => kind !== 'lead'));
const evening = useEvening();
const scores = computed(() =>
  scoresOf(evening.games)
    .slice(0, MOST_RANKED)
    .map(({ who, points }) => ({ occupant: who, score: points })),
);

const page = useRotation(() => pages + highlights.value.length + Number(scores.value.length > 0), PAGE_MS);
const highlight = computed(() => highlights.value[page.value - pages]);
</script>

<template>
  <slot v-if="page < pages" :page />
  <TvHighlight v-else-if="highlight" :key="highlight.kind" :highlight />
  <TvScene v-else name="evening" :headline="eveningText.scores" :foot="eveningText.scoring">
    <TvRanking :rows="scores" :ms="1500"><Trophy class="points" aria-hidden="true" /></TvRanking>
  </TvScene>
</template>

<style scoped>
.points {
  font-size: 1.6rem;
}
</style>
