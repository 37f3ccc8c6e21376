<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { tableText } from '@shared/text/table';
import { useTable } from './context';
import { useSuspense } from './suspense';

const { open } = defineProps<{ open: boolean }>();
const { snapshot } = useTable();
const list = useTemplateRef('list');

const inSuspense = useSuspense();
const log = computed<TableSnapshot['log']>((shown) =>
  inSuspense.value && shown ? shown : snapshot.value.log,
);
const length = computed(() => log.value.skipped + log.value.lines.length);

/** What a screen reader hears, whether or not the log is open. */
const news = ref('');
watch(
  length,
  (now, before) => (news.value = now > before ? log.value.lines.slice(before - now).join(' ') : ''),
);
watch([length, () => open], () => list.value?.scrollTo(0, list.value.scrollHeight), { flush: 'post' });
</script>

<template>
  <p class="sr-only news" aria-live="polite" data-testid="announcer">{{ news }}</p>
  <aside v-if="open" class="move-log" :aria-label="tableText.log">
    <h2>{{ tableText.log }}</h2>
    <ol ref="list" tabindex="0">
      <li v-for="(line, index) in log.lines" :key="log.skipped + index">{{ line }}</li>
      <li v-if="length === 0" class="muted">{{ tableText.emptyLog }}</li>
    </ol>
  </aside>
</template>

<style scoped>
.news {
  top: 0;
}

.move-log {
  position: absolute;
  inset: 0 0 0 auto;
  z-index: 5;
  display: flex;
  flex-direction: column;
  width: min(21rem, 85%);
  border-left: 0.07rem solid var(--line);
  background: var(--surface);
  box-shadow: var(--shadow-large);
  /* Opening it need not repaint the table beneath. */
  will-change: transform;
}

h2 {
  padding: 1rem 1rem 0.5rem;
  font-size: 1.15rem;
}

ol {
  padding: 0 1rem 1rem;
  overflow: auto;
  font-size: 0.9rem;
  list-style: none;
  outline-offset: -0.2rem;
  overflow-wrap: anywhere;
}

li {
  padding-block: 0.4rem;
  border-top: 0.07rem solid var(--line);
}
</style>
