<script setup lang="ts">
import { Check, FileUp, Pencil, Printer, Trash2 } from 'lucide-vue-next';
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { CARD_KINDS, type CardCounts, type CardKind } from '@shared/cards';
import { MAX_DECK_NAME } from '@shared/contract/deck-limits';
import type { Deck, DeckReview, OwnCard } from '@shared/contract/decks';
import { editorText as text, importText, kindText } from '@shared/text/decks';
import { ask, attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ConfirmDiscard from '../components/ConfirmDiscard.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
import { kept } from '../kit/kept';
import { toast } from '../kit/toasts';
import CardGrid from './CardGrid.vue';
import DeckWriter from './DeckWriter.vue';
import ExportDialog from './ExportDialog.vue';
import FailureBar from './FailureBar.vue';
import ImportDialog from './ImportDialog.vue';
import { isBlank } from './new-cards';
import { useDeck } from './use-deck';
import { nameFor } from './use-deck-writing';

const { id, deck, review } = defineProps<{ id: string; deck: Deck; review: DeckReview }>();
const router = useRouter();
/** The query says which screen the shelf was opened from. */
const shelf = router.resolve({ path: '/decks', query: router.currentRoute.value.query }).fullPath;
const { name, cards, faults, duplicates, saving, refusal, ...editor } = useDeck(id, deck, review);
const importer = useTemplateRef('importer');

const ofKind = (wanted: CardKind): OwnCard[] => cards.value.filter((card) => card.kind === wanted);
const kind = kept<CardKind>(
  `deck-kind:${id}`,
  CARD_KINDS.find((one) => ofKind(one).length > 0) ?? 'headline',
);
const title = computed(() => name.value.trim() || text.untitled);
const written = computed(() => cards.value.filter((card) => !isBlank(card)));
const counts = computed(() => {
  const tally: CardCounts = {};
  for (const card of cards.value) if (!isBlank(card)) tally[card.kind] = (tally[card.kind] ?? 0) + 1;
  return tally;
});
const dialog = ref<'export' | 'delete' | null>(null);
const imports = ref(0);
const isCopying = ref(false);

async function addImported(added: OwnCard[]): Promise<boolean> {
  if (!(await editor.addAll(added))) return false;
  kind.value = added[0]?.kind ?? kind.value;
  imports.value++;
  toast(importText.added(added.length));
  return true;
}

function nameAfter(subject: string): void {
  if (!name.value.trim()) editor.rename(nameFor(subject));
}

/** For a deck that another screen deleted while this one was typing. */
async function saveAsNew(): Promise<void> {
  isCopying.value = true;
  const created = await attempt('decks.create', { name: name.value, cards: JSON.stringify(cards.value) });
  if (!created) return void (isCopying.value = false);
  editor.forgetUnsaved();
  await router.replace(`/decks/${created.id}`);
}

/** A large deck may be waiting for a pause, and an export reads what is saved. */
function beginExport(): void {
  void editor.save();
  dialog.value = 'export';
}

async function deleteDeck(): Promise<void> {
  dialog.value = null;
  const deleted = await ask('decks.delete', { id });
  if (!deleted.ok && refusal.value?.code !== 'no-such-deck') return toast(deleted.error.message, 'problem');
  editor.forgetUnsaved();
  await router.replace(shelf);
}
</script>

<template>
  <ScreenFrame :title :back="shelf" class="deck-editor">
    <template #actions>
      <label class="name">
        <input
          :value="name"
          :aria-label="text.name"
          :placeholder="text.untitled"
          :maxlength="MAX_DECK_NAME"
          dir="auto"
          @input="editor.rename(($event.target as HTMLInputElement).value)"
        />
        <Pencil aria-hidden="true" />
      </label>
      <span v-if="!refusal" class="muted status" data-testid="deck-status">
        <Check v-if="!saving" aria-hidden="true" />{{ saving ? text.saving : text.saved }}
      </span>
      <DeckWriter :id :cards @arrived="editor.show" @put="editor.put" @subject="nameAfter" />
      <AppButton :icon="FileUp" @click="importer?.open()">{{ text.import }}</AppButton>
      <AppButton :icon="Printer" :disabled="cards.every(isBlank)" @click="beginExport">{{
        text.export
      }}</AppButton>
      <AppButton variant="ghost" :icon="Trash2" :label="text.delete" @click="dialog = 'delete'" />
    </template>

    <FailureBar v-if="refusal" :message="text.notSaved(refusal.message)" @retry="editor.save">
      <AppButton
        v-if="refusal.code === 'no-such-deck'"
        size="small"
        :disabled="isCopying"
        @click="saveAsNew"
        >{{ text.saveAsNew }}</AppButton
      >
    </FailureBar>
    <TabsRoot v-model="kind">
      <TabsList class="tabs" :aria-label="text.kinds">
        <TabsTrigger v-for="one in CARD_KINDS" :key="one" :value="one" :data-card-kind="one" class="tab">
          <small>{{ kindText[one].game }}</small>
          {{ kindText[one].many }} <b>{{ text.figure(counts[one] ?? 0) }}</b>
        </TabsTrigger>
      </TabsList>
      <TabsContent v-for="one in CARD_KINDS" :key="one" :value="one" tabindex="-1" class="tab-panel">
        <CardGrid
          v-if="one === kind"
          :key="imports"
          :deck-id="id"
          :kind
          :cards="ofKind(kind)"
          :faults
          :duplicates
          @put="editor.put"
        />
      </TabsContent>
    </TabsRoot>

    <ImportDialog ref="importer" :kind :into="id" :add="addImported" />
    <ExportDialog v-if="dialog === 'export'" :id :title :cards="written" :faults @close="dialog = null" />
    <ConfirmDiscard
      v-if="dialog === 'delete'"
      :title="text.deleteTitle(title)"
      :description="text.deleteWarning"
      @keep="dialog = null"
      @discard="deleteDeck"
    />
  </ScreenFrame>
</template>

<style scoped>
/* The heading is for screen readers; the eye gets the field in its place. */
.deck-editor :deep(h1) {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

.name {
  display: flex;
  flex: 1 1 14rem;
  align-items: center;
  gap: 0.3rem;
  min-width: 0;
  color: var(--muted);
  cursor: text;
}

.name input {
  min-width: 0;
  padding: 0 0.3rem;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: var(--ink);
  font: 650 min(1.9rem, 6.6vw) / 1.25 var(--font-display);
  text-overflow: ellipsis;
  field-sizing: content;
}

.name input::placeholder {
  color: var(--muted);
}

.name:hover input {
  background: var(--sunken);
}

.status {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  margin-right: 0.4rem;
  font-size: 0.875rem;
}

.tabs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
  gap: 0.5rem;
}

.tab {
  padding: 0.45rem 0.85rem 0.5rem;
  border: 0;
  border-bottom: 0.2rem solid transparent;
  border-radius: var(--radius);
  background: var(--sunken);
  font: 650 1.1rem / 1.25 var(--font-display);
  text-align: start;
}

.tab[data-state='active'] {
  border-color: var(--card-tint);
  background: var(--raised);
  box-shadow: var(--shadow);
}

.tab small {
  display: block;
  color: var(--muted);
  font: 500 0.75rem / 1.3 var(--font-ui);
}

.tab b {
  color: var(--card-tint);
  font: 650 0.9rem var(--font-ui);
}

.tab-panel {
  outline: none;
}
</style>
