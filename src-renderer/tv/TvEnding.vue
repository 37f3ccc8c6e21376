<!-- A finished game: its own pages, its best jokes and the evening's score, in turn. -->
<script setup lang="ts">
import { computed } from 'vue';
import { scoresOf } from '@shared/evening';
import { eveningText } from '@shared/text/evening';
import { useEvening } from '../evening/use-evening';
import { useHighlights } from '../evening/use-highlights';
import TvEveningScores from './TvEveningScores.vue';
import TvHighlight from './TvHighlight.vue';
import TvScene from './TvScene.vue';
import { useRotation } from './use-rotation';

const PAGE_MS = 9000;

const { pages = 1 } = defineProps<{ pages?: number }>();

const found = useHighlights();
// The paper has a page of its own for its lead.
const highlights = computed(() => found.value.filter(({ kind }) => kind !== 'lead'));
const evening = useEvening();
const hasScores = computed(() => scoresOf(evening.games).length > 0);

const page = useRotation(() => pages + highlights.value.length + Number(hasScores.value), PAGE_MS);
const highlight = computed(() => highlights.value[page.value - pages]);
</script>

<template>
  <slot v-if="page < pages" :page />
  <TvHighlight v-else-if="highlight" :key="highlight.kind" :highlight />
  <TvScene v-else name="evening" :headline="eveningText.scores" :foot="eveningText.scoring">
    <TvEveningScores :games="evening.games" />
  </TvScene>
</template>
