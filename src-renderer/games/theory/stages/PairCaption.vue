<script setup lang="ts">
import { computed } from 'vue';
import type { Entry } from '@shared/games/theory/contract';

/** The pair being said, large enough for the sofa. With a label it is the reader's prompter. */
const props = defineProps<{ pair: Entry[]; label?: string }>();

const LONG_PAIR = 40;
const long = computed(() => props.pair.map(({ text }) => text).join('').length > LONG_PAIR);
</script>

<template>
  <p class="caption" :class="{ long, empty: pair.length === 0, prompter: label }">
    <span v-if="label" class="th-label">{{ label }}</span>
    <template v-for="(entry, index) in pair" :key="`${index}${entry.text}`">
      <span v-if="index > 0" class="dash" aria-hidden="true" />
      <bdi>{{ entry.text }}</bdi>
    </template>
  </p>
</template>

<style scoped>
.caption {
  display: flex;
  align-items: center;
  justify-content: center;
  justify-self: center;
  gap: 0.5em;
  min-width: 50%;
  min-height: 3.4rem;
  margin: 0;
  padding: 0.2rem 1.4rem;
  font: 2.1rem/1.05 var(--font-typewriter);
  text-align: center;
  color: #d9cfbd;
  background: var(--th-night);
  border-radius: 0.4rem;
  box-shadow: var(--th-lift);
}
.long {
  font-size: 1.3rem;
}
.empty {
  visibility: hidden;
}
.th-label {
  flex: none;
  color: var(--th-gold);
}
bdi {
  padding-top: 0.25em;
  overflow-wrap: anywhere;
}
bdi:last-child {
  color: #fff;
}
.dash {
  flex: none;
  width: 1.3em;
  height: 0.3em;
  border-bottom: 0.12em solid #f0484b;
  border-radius: 0 0 50% 50%;
}
@container table (max-width: 50rem) {
  .caption {
    width: 100%;
    padding-inline: 0.6rem;
    font-size: 1.25rem;
  }
  .long {
    font-size: 0.95rem;
  }
  .prompter {
    flex-direction: column;
    gap: 0.15rem;
    padding-block: 0.5rem;
    font-size: 1.8rem;
  }
  .prompter.long {
    font-size: 1.2rem;
  }
}
</style>
