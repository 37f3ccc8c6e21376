<!-- The winning theory makes the front page. -->
<script setup lang="ts">
import { exposeText } from '@shared/text/theory-expose';
import { speak } from '@renderer/kit/speech';
import TvScene from '@renderer/tv/TvScene.vue';
import TvText from '@renderer/tv/TvText.vue';
import MugShot from '../art/MugShot.vue';
import type { Expose } from '../expose/use-exposes';

const { expose } = defineProps<{ expose: Expose }>();
speak(expose.text);
</script>

<template>
  <TvScene name="expose" :headline="expose.plot" :notes="[exposeText.onAir]" :foot="expose.byline">
    <article class="front th-paper tv-slam" data-testid="expose">
      <p class="masthead">{{ exposeText.masthead }}</p>
      <h2><TvText :text="expose.headline" :max="4" /></h2>
      <MugShot class="photo" :name="expose.culprit" />
      <TvText class="story" :text="expose.text" :max="2.3" />
    </article>
  </TvScene>
</template>

<style scoped>
.front {
  display: grid;
  grid-template: auto 5rem minmax(0, 1fr) / 13rem minmax(0, 1fr);
  gap: 0.4rem 1.8rem;
  margin: 0.5rem 1.5rem;
  padding: 0.7rem 2rem 1.2rem;
  background: var(--th-newsprint);
  rotate: -0.6deg;
}

.masthead,
h2 {
  display: grid;
  grid-column: 1 / -1;
  text-align: center;
}

.masthead {
  font: 700 2.4rem/1.3 var(--font-blackletter);
  color: var(--th-red);
  border-bottom: 0.35rem double var(--th-ink);
}

h2 {
  font-family: var(--font-condensed);
  font-weight: 600;
  text-transform: uppercase;
}

.photo {
  align-self: center;
  width: 100%;
  max-height: 100%;
  filter: grayscale(1) contrast(1.15);
}

.story {
  font-family: var(--font-display);
  font-weight: 400;
  line-height: 1.25;
}
</style>
