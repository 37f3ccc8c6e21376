<script setup lang="ts">
import { computed } from 'vue';
import type { LocalModel } from '@shared/contract/models';
import { auditionText as text, jobText } from '@shared/text/auditions';
import ProgressBar from '../components/ProgressBar.vue';
import ReportCard from './ReportCard.vue';
import { useAudition } from './use-audition';

const { model } = defineProps<{ model: LocalModel }>();
const audition = useAudition();
const progress = computed(() => (audition.progress?.model === model.name ? audition.progress : null));
const ending = computed(() => (audition.ending?.model === model.name ? audition.ending : null));
</script>

<template>
  <div v-if="progress" class="sitting">
    <ProgressBar :label="text.progressOf(model.name)" :value="progress.done" :max="progress.total" />
    <span role="status">{{ progress.job ? jobText[progress.job].testing : text.loading }}</span>
    <span class="muted">{{ text.progress(progress.done, progress.total) }}</span>
  </div>
  <template v-else>
    <p v-if="ending?.problem" class="problem" role="alert">{{ ending.problem }}</p>
    <ReportCard v-if="model.card" :card="model.card" :open="ending !== null && !ending.problem" />
    <p v-else class="muted">{{ text.none }}</p>
  </template>
</template>

<style scoped>
.sitting {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  margin-top: 0.3rem;
  font-variant-numeric: tabular-nums;
}

.problem {
  color: var(--bad);
  overflow-wrap: anywhere;
}
</style>
