<!-- One reaction to a list: who, how, and what they said. -->
<script setup lang="ts">
import { tableText } from '@shared/text/table';
import { opinionText } from '@shared/text/theory';
import { MOOD_MARKS } from './marks';
import type { Remark } from './use-opinions';

defineProps<{ remark: Remark }>();
</script>

<template>
  <p class="remark-line" :data-mood="remark.mood">
    <b :style="{ color: MOOD_MARKS[remark.mood].colour }">
      <component :is="MOOD_MARKS[remark.mood].icon" aria-hidden="true" />
      <bdi>{{ opinionText.moods[remark.mood](remark.speaker?.name ?? opinionText.someone) }}</bdi>
    </b>
    {{ ' ' }}<bdi>{{ remark.text }}</bdi>
    <small v-if="remark.model">{{ tableText.source.model }}</small>
  </p>
</template>

<style scoped>
.remark-line {
  overflow-wrap: anywhere;
}
b {
  margin-right: 0.2em;
}
small {
  margin-left: 0.5em;
  white-space: nowrap;
  color: var(--th-faint-ink);
}
svg {
  display: inline;
  width: 1.15em;
  height: 1.15em;
  margin-right: 0.25em;
  vertical-align: -0.22em;
}
</style>
