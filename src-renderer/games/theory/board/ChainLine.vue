<script setup lang="ts">
import type { ReviewedStep } from '@shared/games/theory/advice';
import type { ListView } from '@shared/games/theory/contract';
import { tableText } from '@shared/text/theory';
import StepMark from '../opinions/StepMark.vue';

/** A whole list as running text. Between its entries is a stitch of red string, or what the bots made of that step. */
defineProps<{
  list: Pick<ListView, 'entries'> & Partial<ListView>;
  culprits?: string[];
  steps?: ReviewedStep[];
}>();
</script>

<template>
  <ol class="chain">
    <li v-if="list.entries.length === 0" class="aside">
      {{ list.paper ? tableText.onPaper : tableText.nothingWritten }}
    </li>
    <li v-for="(entry, index) in list.entries" :key="index">
      <bdi :class="entry.role && `imposed th-${entry.role}`">{{ entry.text }}</bdi>
      <StepMark v-if="steps?.[index]" class="mark" :verdict="steps[index].verdict" />
    </li>
    <li v-if="list.paper && list.secret">
      <bdi class="imposed th-accomplice">{{ list.secret.text }}</bdi>
    </li>
    <li v-if="(list.paper || list.unfinished) && typeof list.culprit === 'number'">
      <bdi class="imposed th-culprit">{{ culprits?.[list.culprit] }}</bdi>
    </li>
  </ol>
</template>

<style scoped>
.chain {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em 0;
  margin: 0;
  padding: 0;
  list-style: none;
  font-family: var(--font-typewriter);
  line-height: 1.3;
}
li {
  display: flex;
  align-items: center;
  overflow-wrap: anywhere;
}
.mark {
  margin-inline: 0.3em;
}
li:not(:last-child, :has(.mark))::after {
  content: '';
  flex: none;
  width: 0.9em;
  height: 0.3em;
  margin: -0.2em 0.25em 0;
  border-bottom: 0.14em solid #d01c20;
  border-radius: 0 0 50% 50%;
}
bdi {
  padding-top: 0.2em;
}
.imposed {
  padding-inline: 0.3em;
  border-bottom: 0.08em solid var(--th-ink);
}
.aside {
  font-style: italic;
  color: var(--th-faint-ink);
}
</style>
