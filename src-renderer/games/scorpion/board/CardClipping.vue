<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/games/scorpion/contract';
import { titleCase } from '@shared/games/scorpion/headlines';
import { range } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { fittingSize } from './fit';

const { kind, text } = defineProps<{ kind: Card['kind']; text: string }>();

const TEETH = 14;

/** Headline words are cut with scissors and trivia is torn out, each card in its own way. */
const cut = computed(() => {
  const random = createRandom(seedFrom(text));
  const teeth = kind === 'trivia' ? TEETH : 1;
  const edge = (y: (depth: number) => number): string[] =>
    range(teeth + 1).map((tooth) => `${((tooth * 100) / teeth).toFixed(1)}% ${y(random.below(6))}%`);
  const outline = [...edge((depth) => depth), ...edge((depth) => 100 - depth).reverse()];
  return {
    '--outline': `polygon(${outline.join()})`,
    rotate: `${(random.next() * 2.4 - 1.2).toFixed(2)}deg`,
  };
});
const fontSize = computed(() => fittingSize(titleCase(text), kind));
</script>

<template>
  <span class="clipping" :class="kind" :style="cut">
    <span class="measure">
      <slot
        ><span class="words" :style="{ fontSize }">{{ titleCase(text) }}</span></slot
      >
    </span>
  </span>
</template>

<style scoped>
.clipping {
  position: relative;
  display: block;
  width: 100%;
  height: 100%;
  isolation: isolate;
}
.clipping::before,
.clipping::after {
  content: '';
  position: absolute;
  inset: 0;
  background: var(--stock);
  clip-path: var(--outline);
}
/* The shadow is a second cut-out, since blurring 36 of them makes the board slow to paint. */
.clipping::before {
  inset: 0.1rem -0.05rem -0.1rem 0.05rem;
  background: rgb(0 0 0 / 28%);
}
.measure {
  position: absolute;
  z-index: 1;
  inset: 8% 5%;
  display: grid;
  place-items: center;
  container-type: size;
  background: var(--stock);
}
.words {
  line-height: 1.1;
  text-align: center;
  /* Hinted letters are rounded to whole pixels, which can push the last one on to a line of its own. */
  text-rendering: geometricPrecision;
  overflow-wrap: anywhere;
}
.headline {
  --stock: var(--press-red);
  --letter: 0.56;
  color: #fff;
  font-family: var(--font-condensed);
  font-weight: 600;
  text-transform: uppercase;
}
.trivia {
  --stock: var(--paper);
  --letter: 0.6;
  color: var(--paper-ink);
  font-family: var(--font-display);
  font-weight: 600;
}
@container (max-width: 4.2rem) {
  .trivia .words {
    --letter: 0.43;
    font-family: var(--font-condensed);
    font-weight: 400;
  }
  .headline .words {
    --letter: 0.53;
    font-weight: 500;
  }
}
</style>
