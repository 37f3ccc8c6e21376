<!-- One headline, as large as it will go, with its story. The slot stands beside the story. -->
<script setup lang="ts">
import type { Piece } from '../paper/edition';
import TvText from '@renderer/tv/TvText.vue';

defineProps<Pick<Piece, 'headline' | 'byline' | 'story'>>();
</script>

<template>
  <div class="piece" :class="{ brief: !story }">
    <TvText class="banner tv-slam" :text="headline.text" :max="5.5" />
    <div class="below tv-rise">
      <div v-if="story" class="words">
        <TvText class="byline" :text="byline" :max="1.5" />
        <TvText class="story" :text="story" :max="2" />
      </div>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.piece {
  display: grid;
  grid-template: minmax(0, 1fr) 11rem / minmax(0, 1fr);
  gap: 0.5rem;
}

.brief {
  grid-template-rows: minmax(0, 1fr) 6rem;
}

.below {
  --delay: calc(0.5s * var(--motion));
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 2rem;
  padding-top: 0.4rem;
  border-top: 0.08rem solid;
}

.words {
  display: grid;
  flex: 1;
  grid-template-rows: 1.9rem minmax(0, 1fr);
  align-self: stretch;
}
</style>
