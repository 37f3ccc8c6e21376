<!-- A winning theory, as a cutting from a newspaper. -->
<script setup lang="ts">
import { exposeText } from '@shared/text/theory-expose';
import MugShot from '../art/MugShot.vue';
import type { Expose } from './use-exposes';

defineProps<{ expose: Expose }>();
</script>

<template>
  <article class="clipping th-paper" data-testid="expose">
    <MugShot class="photo" :name="expose.culprit" />
    <header>
      <h3 dir="auto">{{ expose.headline }}</h3>
      <span class="masthead">{{ exposeText.masthead }}</span>
    </header>
    <p class="story" dir="auto">{{ expose.text }}</p>
    <p class="byline">{{ expose.byline }}</p>
  </article>
</template>

<style scoped>
.clipping {
  display: grid;
  grid-template-columns: 5em minmax(0, 1fr);
  gap: 0.2em 0.9em;
  padding: 0.6em 0.9em 0.5em;
  overflow-wrap: anywhere;
  background: var(--th-newsprint);
}
.photo {
  grid-row: span 3;
  align-self: center;
  width: 100%;
  filter: grayscale(1) contrast(1.15);
}
header {
  display: flex;
  flex-wrap: wrap-reverse;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 1em;
  border-bottom: 0.2em double;
}
h3 {
  margin: 0;
  font: 600 1.4em/1.2 var(--font-condensed);
  text-transform: uppercase;
}
.masthead {
  font: 700 1.05em var(--font-blackletter);
  color: var(--th-red);
}
p {
  margin: 0;
}
.story {
  font: 1.05em/1.3 var(--font-display);
}
.byline {
  font-size: 0.8em;
  color: var(--th-faint-ink);
}
@media (width < 32rem) {
  .clipping {
    grid-template-columns: 3em minmax(0, 1fr);
    column-gap: 0.6em;
  }
  .photo {
    grid-row: auto;
  }
  header {
    flex-direction: column-reverse;
    flex-wrap: nowrap;
  }
  p {
    grid-column: span 2;
  }
}
</style>
