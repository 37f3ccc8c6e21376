<!-- The editor's button for a model's cards, and the review of them as they come. -->
<script setup lang="ts">
import { Sparkles, Square } from 'lucide-vue-next';
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import type { OwnCard } from '@shared/contract/decks';
import { writerText as text } from '@shared/text/deck-writer';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import ProgressBar from '../components/ProgressBar.vue';
import { toast } from '../kit/toasts';
import SubjectDialog from './SubjectDialog.vue';
import { useDeckWriting, writerDialog } from './use-deck-writing';
import WrittenCards from './WrittenCards.vue';

const { id, cards } = defineProps<{ id: string; cards: OwnCard[] }>();
const emit = defineEmits<{
  arrived: [cards: OwnCard[]];
  put: [cards: OwnCard[]];
  subject: [subject: string];
}>();

const writing = useDeckWriting(id, cards, (fresh) => emit('arrived', fresh));
const dialog = writerDialog(id);
const leave = useTemplateRef('leave');
const isWriting = computed(() => writing.value?.state === 'writing');

const awaitsReview = computed(() => isWriting.value || (writing.value !== null && dialog.value === 'later'));
const label = computed(() => {
  if (!writing.value || !awaitsReview.value) return text.open;
  return isWriting.value ? text.underWay(writing.value.cards.length, writing.value.wanted) : text.review;
});

function putAside(): void {
  dialog.value = isWriting.value ? 'later' : null;
}

/** What is thrown out comes back as it last stood in the editor. */
const thrownOut = new Map<string, OwnCard>();
const inDeck = computed(() => {
  const ids = new Set(writing.value?.cards.map((card) => card.id));
  return new Map(cards.filter((card) => ids.has(card.id)).map((card) => [card.id, card]));
});
const shown = computed(
  () => writing.value?.cards.map((card) => inDeck.value.get(card.id) ?? thrownOut.get(card.id) ?? card) ?? [],
);

function toggle(card: OwnCard): void {
  thrownOut.set(card.id, card);
  emit('put', [inDeck.value.has(card.id) ? { ...card, cells: [] } : card]);
}

async function deckFor(subject: string): Promise<string> {
  emit('subject', subject);
  return id;
}

watch(isWriting, async (isStill) => {
  if (!writing.value || isStill) return;
  if (dialog.value === 'later')
    toast(text.status(writing.value), writing.value.state === 'failed' ? 'problem' : undefined);
  // Stop goes when the run ends, and must not take the keyboard with it.
  const hadFocus = document.activeElement?.matches('[data-run-control]');
  await nextTick();
  if (hadFocus) leave.value?.$el.focus();
});
</script>

<template>
  <AppButton :icon="Sparkles" @click="dialog = awaitsReview ? 'review' : 'subject'">{{ label }}</AppButton>
  <SubjectDialog v-if="dialog === 'subject'" :deck-for @close="dialog = null" @started="dialog = 'review'" />
  <AppDialog
    v-else-if="dialog === 'review' && writing"
    open
    wide
    :title="text.titleOf(writing.subject)"
    @update:open="putAside"
  >
    <div class="desk">
      <div>
        <p :role="writing.state === 'failed' ? 'alert' : 'status'" :class="writing.state">
          {{ text.status(writing) }}
        </p>
        <p v-if="writing.meaning" class="meaning muted">{{ text.meaning(writing.meaning) }}</p>
      </div>
      <ProgressBar :label="text.progress" :value="writing.cards.length" :max="writing.wanted" />
      <WrittenCards :key="writing.run" :cards="shown" :kept="inDeck" :is-writing @toggle="toggle" />
    </div>
    <template #actions>
      <p v-if="shown.length > 0" class="tally">
        <b>{{ text.tally(inDeck.size, shown.length - inDeck.size) }}</b>
        <span class="muted">{{ text.keys }}</span>
      </p>
      <AppButton
        v-if="isWriting"
        :icon="Square"
        data-run-control
        @click="attempt('decks.stopWriting', { id })"
        >{{ text.stop }}</AppButton
      >
      <AppButton v-else :icon="Sparkles" @click="dialog = 'subject'">{{ text.more }}</AppButton>
      <AppButton ref="leave" :variant="isWriting ? 'secondary' : 'primary'" @click="putAside">{{
        isWriting ? text.carryOn : text.done
      }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.4rem;
  height: 34rem;
  min-height: 0;
}

/* The desk shrinks to what the title leaves, so that only the cards scroll. */
:global(.app-dialog-body:has(> .desk)) {
  display: flex;
  flex-direction: column;
}

.desk > :last-child {
  margin: 0.3rem -1rem 0;
  padding: 0.2rem 1rem 0.8rem;
  overflow: auto;
}

p {
  overflow-wrap: anywhere;
}

.meaning {
  font-size: 0.85rem;
}

.failed {
  color: var(--bad);
  font-weight: 600;
}

.tally {
  display: grid;
  flex: 1 1 14rem;
  align-content: center;
  font-size: 0.85rem;
  line-height: 1.3;
}

@media (max-width: 700px) {
  .desk {
    flex: none;
    height: auto;
  }
}
</style>
