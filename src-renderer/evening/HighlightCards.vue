<script setup lang="ts">
import type { Highlight } from '@shared/highlights';
import { highlightText } from '@shared/text/evening';
import SeatFace from '../components/SeatFace.vue';
import './highlights.css';

defineProps<{ highlights: Highlight[] }>();
</script>

<template>
  <ul class="highlights" :aria-label="highlightText.label">
    <li v-for="highlight in highlights" :key="highlight.kind" class="highlight" :data-kind="highlight.kind">
      <p class="highlight-title">
        <b>{{ highlightText.title(highlight) }}</b> {{ highlightText.count(highlight) }}
      </p>
      <p class="highlight-words">
        <bdi v-for="(word, index) in highlight.words" :key="index">{{ word }}</bdi>
        <i v-if="highlight.words.length === 0">{{ highlightText.onPaper }}</i>
      </p>
      <p v-if="highlight.about" class="highlight-about" dir="auto">{{ highlight.about }}</p>
      <p class="highlight-by">
        <SeatFace v-for="occupant in highlight.by" :key="occupant.name" :occupant />
        <bdi>{{ highlightText.by(highlight) }}</bdi>
      </p>
    </li>
  </ul>
</template>
