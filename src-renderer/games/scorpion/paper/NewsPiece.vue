<script setup lang="ts">
import { Cpu } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Piece } from './edition';

const { piece, face } = defineProps<{
  piece: Piece;
  face: 'lead' | 'serif' | 'gothic' | 'light';
  editable?: boolean;
}>();
defineEmits<{ open: [] }>();

/** A longer lead than this is set smaller, to stay on two lines. */
const LONG_LEAD = 64;

/** The drop cap is an element of its own, since a saved picture cannot copy `::first-letter`. */
const initial = computed(
  () =>
    (face === 'lead' && /^\p{P}*[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]\p{M}*/u.exec(piece.story)?.[0]) ||
    '',
);
</script>

<template>
  <section class="piece" :class="face">
    <h3 :data-headline="piece.headline.id" :class="{ long: piece.headline.text.length > LONG_LEAD }">
      <button v-if="editable" type="button" class="plain" @click="$emit('open')">
        {{ piece.headline.text }}
      </button>
      <template v-else>{{ piece.headline.text }}</template>
    </h3>
    <div v-if="piece.story || piece.earlier.length > 0" class="body">
      <p class="byline" :class="{ models: piece.isModels }">
        <Cpu v-if="piece.isModels" aria-hidden="true" />{{ piece.byline }}
      </p>
      <p class="story">
        <span v-if="initial" class="initial">{{ initial }}</span>{{ piece.story.slice(initial.length) }}
      </p>
      <template v-for="{ id, byline, story } in piece.earlier" :key="id">
        <p class="byline">{{ byline }}</p>
        <p class="earlier">{{ story }}</p>
      </template>
    </div>
  </section>
</template>

<style scoped>
.piece {
  padding-bottom: 1.1em;
}
h3,
p {
  margin: 0;
}
h3 {
  font: 800 1.35em / 1.12 var(--font-display);
  letter-spacing: 0;
}
h3 button {
  text-transform: inherit;
}
h3 button:hover {
  color: var(--press-red);
}
h3 button:focus-visible {
  outline: 0.15rem solid var(--paper-ink);
}
.gothic h3 {
  font: 600 1.4em / 1.12 var(--font-condensed);
  text-transform: uppercase;
}
.light h3 {
  font: 500 1.45em / 1.12 var(--font-display);
}
.byline {
  margin: 0.4em 0 0.2em;
  color: var(--press-red);
  font: 500 0.75em / 1.3 var(--font-condensed);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
.models {
  color: #1f4f9c;
}
.models svg {
  display: inline;
  width: 1em;
  height: 1em;
  margin-right: 0.35em;
  vertical-align: -0.12em;
}
.earlier {
  font-style: italic;
}
.lead {
  display: contents;
}
.lead h3 {
  grid-area: title;
  font: 700 max(1.9em, 5.8cqw) / 1.06 var(--font-condensed);
  text-align: center;
  text-transform: uppercase;
  text-wrap: balance;
}
.lead h3.long {
  font-size: max(1.7em, 4.6cqw);
}
.lead .body {
  grid-area: story;
}
.lead .story {
  font-size: 1.3em;
}
.initial {
  float: left;
  padding: 0.06em 0.1em 0 0;
  font-size: 3.2em;
  font-weight: 800;
  line-height: 0.8;
}
</style>
