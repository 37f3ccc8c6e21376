<script setup lang="ts">
import { Handshake } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Headline } from '@shared/games/scorpion/contract';
import { maxBy } from '@shared/lists';
import { galleyText } from '@shared/text/scorpion-table';
import { useCredits } from '../credits';

const { headline } = defineProps<{ headline: Headline }>();
const { layerOf } = useCredits();
const finisher = computed(() => layerOf(maxBy(headline.cards, ({ order }) => order)));
</script>

<template>
  <p v-if="headline.setUp" class="assist">
    <Handshake aria-hidden="true" />{{ galleyText.assist(finisher.name, layerOf(headline.setUp).name) }}
  </p>
</template>

<style scoped>
.assist {
  width: fit-content;
  margin: 0.15rem 0;
  padding: 0.05rem 0.4rem;
  border-radius: 0.2rem;
  background: var(--marker);
  color: var(--paper-ink);
  font: 500 0.85rem / 1.3 var(--font-condensed);
}
svg {
  display: inline;
  width: 1.1em;
  height: 1.1em;
  margin-right: 0.3em;
  vertical-align: -0.2em;
}
</style>
