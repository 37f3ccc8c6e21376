<script setup lang="ts">
import { Trophy } from 'lucide-vue-next';
import { computed } from 'vue';
import { scoresOf, type Evening } from '@shared/evening';
import TvRanking from './TvRanking.vue';

const MOST_RANKED = 12;

const { games } = defineProps<{ games: Evening }>();

const rows = computed(() =>
  scoresOf(games)
    .slice(0, MOST_RANKED)
    .map(({ who, points }) => ({ occupant: who, score: points })),
);
</script>

<template>
  <TvRanking :rows :ms="1500"><Trophy class="points" aria-hidden="true" /></TvRanking>
</template>

<style scoped>
.points {
  font-size: 1.6rem;
}
</style>
