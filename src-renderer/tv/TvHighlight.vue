<!-- One of the jokes that a game ends on, with the whole screen to itself. -->
<script setup lang="ts">
import type { Highlight } from '@shared/highlights';
import { highlightText } from '@shared/text/evening';
import { abridged } from './abridge';
import TvPlates from './TvPlates.vue';
import TvScene from './TvScene.vue';
import TvText from './TvText.vue';

/** What the card holds in its smallest type. */
const LETTERS = 1100;

defineProps<{ highlight: Highlight }>();
</script>

<template>
  <TvScene
    :name="`highlight-${highlight.kind}`"
    :headline="highlightText.title(highlight)"
    :notes="[highlightText.label]"
    :foot="highlightText.count(highlight)"
  >
    <div class="joke">
      <blockquote class="tv-slam" :class="{ story: highlight.kind === 'story' }">
        <TvText
          class="tv-display"
          :text="abridged(highlight.words, LETTERS) || highlightText.onPaper"
          :max="5"
        />
        <TvText v-if="highlight.about" class="about" :text="highlight.about" :max="1.9" />
      </blockquote>
      <TvPlates :occupants="highlight.by" :most="3" :lit="() => true" />
    </div>
  </TvScene>
</template>

<style scoped>
.joke {
  display: grid;
  grid-template-rows: minmax(0, 1fr) 6rem;
  gap: 0.8rem;
}

blockquote {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  grid-auto-rows: 3rem;
  margin: 0.5rem 1rem 0;
  padding: 1rem 2rem;
  border-radius: 0.5rem;
  background: var(--tv-cream);
  box-shadow: var(--shadow-large);
  color: var(--tv-ink);
  text-align: center;
  rotate: -0.6deg;
}

.story {
  grid-auto-rows: 11rem;
}

.about {
  color: #8f1a1e;
  font-weight: 400;
}
</style>
