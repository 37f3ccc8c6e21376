<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Reply } from '@shared/contract';
import { attempt } from '../bridge';
import DeckEditor from './DeckEditor.vue';
import DeckShelf from './DeckShelf.vue';

const { id } = defineProps<{ id?: string }>();
const router = useRouter();
const opened = shallowRef<(Reply<'decks.open'> & { id: string }) | null>(null);

watch(
  () => id,
  async (wanted) => {
    opened.value = null;
    if (!wanted) return;
    const reply = await attempt('decks.open', { id: wanted });
    if (wanted !== id) return;
    if (reply) opened.value = { ...reply, id: wanted };
    else await router.replace('/decks');
  },
  { immediate: true },
);
</script>

<template>
  <DeckShelf v-if="!id" />
  <DeckEditor v-else-if="opened" :key="opened.id" v-bind="opened" />
</template>

<!-- Not scoped: dialogs and printed sheets stand outside this screen. -->
<style>
[data-card-kind] {
  --card-paper: light-dark(#fffefa, #2f2a21);
  --card-font: 600 1.05rem / 1.25 var(--font-display);
}

[data-card-kind='headline'] {
  --card-tint: light-dark(#a8321c, #ff9a82);
  --card-font: 500 1.4rem / 1.15 var(--font-condensed);
}

[data-card-kind='trivia'] {
  --card-tint: light-dark(#1f5a96, #8fc1f5);
  --card-font: 550 0.98rem / 1.25 var(--font-display);
}

[data-card-kind='conspiracy'] {
  --card-tint: light-dark(#5b3d94, #c3a8f5);
  --card-font: 400 1rem / 1.3 var(--font-typewriter);
}

[data-card-kind='accomplice'] {
  --card-tint: light-dark(#1d5c52, #6cc9b5);
}

[data-card-kind='culprit'] {
  --card-tint: light-dark(#8a5300, #f0b95a);
  --card-font: 700 1.25rem / 1.2 var(--font-display);
}
</style>
