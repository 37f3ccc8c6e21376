<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { Reply } from '@shared/contract';
import { accept, type Result } from '@shared/result';
import { deckText, editorText as text } from '@shared/text/decks';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
import DeckEditor from './DeckEditor.vue';
import DeckShelf from './DeckShelf.vue';
import FailureBar from './FailureBar.vue';
import { hasUnsavedTyping } from './use-deck';

const EMPTY = { deck: { name: '', cards: [] }, review: { faults: [], duplicates: [] } };

const { id } = defineProps<{ id?: string }>();
const opened = shallowRef<Result<Reply<'decks.open'>> | null>(null);

async function open(): Promise<void> {
  const wanted = id;
  opened.value = null;
  if (!wanted) return;
  const reply = await ask('decks.open', { id: wanted });
  if (wanted !== id) return;
  // What was typed into a deck that has since gone can still be saved as a new one.
  const isRescue = !reply.ok && reply.error.code === 'no-such-deck' && hasUnsavedTyping(wanted);
  opened.value = isRescue ? accept(EMPTY) : reply;
}
watch(() => id, open, { immediate: true });

const isGone = (code: string): boolean => ['no-such-deck', 'malformed'].includes(code);
</script>

<template>
  <DeckShelf v-if="!id" />
  <DeckEditor v-else-if="opened?.ok" :id :key="id" v-bind="opened.value" />
  <ScreenFrame v-else-if="opened" :title="text.title" back="/decks">
    <FailureBar v-if="isGone(opened.error.code)" :message="deckText.noSuchDeck">
      <AppButton size="small" @click="$router.replace('/decks')">{{ text.toTheShelf }}</AppButton>
    </FailureBar>
    <FailureBar v-else :message="opened.error.message" @retry="open" />
  </ScreenFrame>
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
