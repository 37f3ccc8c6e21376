<script setup lang="ts">
import type { SampleChain } from '@shared/contract/models';
import { modelText as text } from '@shared/text/models';

defineProps<{ sample: SampleChain }>();
</script>

<template>
  <div class="sample">
    <ol :aria-label="text.sample">
      <li v-for="(entry, index) in sample.entries" :key="index">
        <span :class="entry.by">{{ entry.text }}</span>
        <span v-if="entry.by === 'model'" class="sr-only">{{ text.byModel }}</span>
      </li>
    </ol>
    <p class="muted">{{ text.took(sample.ms, sample.loadMs) }}. {{ text.sampleSources[sample.source] }}</p>
  </div>
</template>

<style scoped>
.sample {
  display: grid;
  gap: 0.35rem;
  margin: 0.4rem 0 0.2rem;
  padding: 0.6rem 0.7rem;
  border-radius: var(--radius);
  background: var(--raised);
}

ol {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  gap: 0.15rem 0;
  margin: 0;
  padding: 0;
  font-size: 0.92rem;
  list-style: none;
}

li:not(:last-child)::after {
  margin: 0 0.35rem;
  color: var(--muted);
  content: '›' / '';
}

.card {
  font-weight: 700;
}

.model {
  text-decoration: underline 0.12rem var(--accent);
  text-underline-offset: 0.2rem;
}
</style>
