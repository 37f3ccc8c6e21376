<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { PuzzleRecord } from '@shared/contract/puzzles';
import { PUZZLES as text } from '@shared/text/puzzles';
import { attempt } from '../bridge';
import { useProfiles } from '../stores/profiles';
import PuzzleRating from './PuzzleRating.vue';
import RecentResults from './RecentResults.vue';

const profiles = useProfiles();
const record = shallowRef<PuzzleRecord>();
watch(
  () => profiles.currentId,
  async () => (record.value = await attempt('puzzles.record', {})),
  { immediate: true },
);
</script>

<template>
  <section v-if="record" class="panel">
    <h2>{{ text.title }}</h2>
    <template v-if="record.tried > 0">
      <PuzzleRating :record />
      <RecentResults :recent="record.recent" />
    </template>
    <p class="muted">{{ record.tried > 0 ? text.tally(record.solved, record.tried) : text.untried }}</p>
    <RouterLink v-if="record.ownWaiting > 0" to="/puzzles?theme=own">{{
      text.ownWaiting(record.ownWaiting)
    }}</RouterLink>
    <RouterLink v-else to="/puzzles">{{ text.open }}</RouterLink>
  </section>
</template>

<style scoped>
section {
  display: grid;
  align-content: start;
  gap: 0.5rem;
}

a {
  color: var(--accent);
}
</style>
