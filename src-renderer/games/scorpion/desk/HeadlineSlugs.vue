<script setup lang="ts">
import { computed } from 'vue';
import { MARKS } from '@shared/games/scorpion/constants';
import type { Headline, Styling } from '@shared/games/scorpion/contract';
import { signAfter, titleCase, withoutArticle } from '@shared/games/scorpion/headlines';
import { headlineText } from '@shared/text/scorpion-table';
import { usePlay } from '../play';

const { headline } = defineProps<{ headline: Headline }>();
const { table } = usePlay();

const slugs = computed(() =>
  headline.cards.map(({ id, text }) => {
    const rest = withoutArticle(text);
    return { id, text, rest, article: text.slice(0, text.length - rest.length).trim() };
  }),
);

function restyle(changes: Partial<Styling>): void {
  void table.act({ type: 'punctuate', headline: headline.id, marks: headline.marks, ...changes });
}

function cycleMark(gap: number): void {
  const next = MARKS[MARKS.findIndex((mark) => mark === headline.marks[gap]) + 1] ?? null;
  restyle({ marks: headline.marks.with(gap, next) });
}
</script>

<template>
  <p class="slugs">
    <span v-for="({ id, text, rest, article }, index) in slugs" :key="id">
      <button
        v-if="article"
        type="button"
        class="article"
        :aria-pressed="headline.omitted[index]"
        :aria-label="headlineText.omit(article, rest)"
        @click="restyle({ omitted: headline.omitted.with(index, !headline.omitted[index]) })"
      >
        {{ article }}
      </button>
      {{ titleCase(rest) }}
      <button
        v-if="index < headline.marks.length"
        type="button"
        class="gap"
        data-cycles
        :class="{ set: headline.marks[index] }"
        :aria-label="headlineText.gap(text, headline.marks[index])"
        @click="cycleMark(index)"
      >
        {{ signAfter(text, headline.marks[index]) || '+' }}
      </button>
    </span>
  </p>
</template>

<style scoped>
.slugs {
  --key: 2.2rem;
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: center;
  gap: 0.3rem 0.4rem;
}
button {
  min-width: var(--key);
  height: var(--key);
  border: 0.1rem dashed var(--paper-faint);
  border-radius: 0.3rem;
  background: none;
}
button:focus-visible {
  outline-color: var(--mat);
}
.article {
  padding: 0 0.25rem;
  color: inherit;
  font: inherit;
  text-transform: inherit;
}
.article[aria-pressed='true'] {
  color: var(--paper-faint);
  font-weight: 300;
  text-decoration: line-through 0.12em var(--press-red);
}
.gap {
  padding: 0;
  color: var(--paper-faint);
  font: 400 1.3rem / 1 var(--font-display);
  vertical-align: middle;
}
button:hover,
.set {
  border-style: solid;
  background: var(--marker);
}
.gap:hover,
.set {
  color: var(--paper-ink);
  font-weight: 900;
}
@media (pointer: coarse) {
  .slugs {
    --key: 2.75rem;
  }
}
@media (max-height: 450px) {
  .slugs {
    --key: 1.6rem;
    gap: 0.1rem 0.3rem;
  }
}
</style>
