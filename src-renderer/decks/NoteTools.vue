<script setup lang="ts">
import { Sparkles, Square, StickyNote } from 'lucide-vue-next';
import { computed, watch } from 'vue';
import { withNotesSplit } from '@shared/card-notes';
import type { OwnCard } from '@shared/contract/decks';
import { noteText as text } from '@shared/text/card-notes';
import AppButton from '../components/AppButton.vue';
import { useOllama } from '../models/use-ollama';
import type { CellPlace, Widening } from './use-widening';

const { cards, widening } = defineProps<{ cards: OwnCard[]; widening: Widening }>();
const emit = defineEmits<{ put: [cards: OwnCard[]] }>();
const ollama = useOllama();

/** This runs at every keystroke, and all but one of the cards are as they were. */
const splits = new WeakMap<OwnCard, OwnCard | null>();
function splitOf(card: OwnCard): OwnCard | null {
  if (!card.cells.some((cell) => cell.includes(':'))) return null;
  if (!splits.has(card)) splits.set(card, withNotesSplit(card) ?? null);
  return splits.get(card) ?? null;
}

const work = computed(() => {
  const split: OwnCard[] = [];
  const narrow: CellPlace[] = [];
  for (const card of cards) {
    const parted = splitOf(card);
    if (parted) split.push(parted);
    card.notes?.forEach(({ note, links }, place) => note && !links && narrow.push({ id: card.id, place }));
  }
  return { split, narrow };
});
watch(
  () => work.value.narrow.length > 0,
  (isWanted) => isWanted && ollama.look(),
  { immediate: true },
);
</script>

<template>
  <AppButton
    v-if="work.split.length > 1"
    size="small"
    :icon="StickyNote"
    :title="text.splitHint"
    @click="emit('put', work.split)"
  >
    {{ text.splitAll(work.split.length) }}
  </AppButton>
  <AppButton v-if="widening.run" size="small" :icon="Square" @click="widening.stop">
    {{ text.stop(widening.run.done + 1, widening.run.total) }}
  </AppButton>
  <AppButton
    v-else-if="widening.model && work.narrow.length > 0"
    size="small"
    :icon="Sparkles"
    :title="ollama.status?.remote ? text.remote : text.widenHint"
    @click="widening.widen(work.narrow)"
  >
    {{ text.widenAll(work.narrow.length) }}
  </AppButton>
</template>
