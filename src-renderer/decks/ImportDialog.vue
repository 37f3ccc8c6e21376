<script setup lang="ts">
import { FileText, FolderOpen } from 'lucide-vue-next';
import { computed, ref, shallowRef, useId, useTemplateRef, watch } from 'vue';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import { MAX_DECK_FILE_BYTES, SEPARATORS, type Separator } from '@shared/contract/deck-limits';
import type { OwnCard, ReadPart } from '@shared/contract/decks';
import { messageOf, refuse, type Result } from '@shared/result';
import { deckFileText, editorText, importText as text, kindText } from '@shared/text/decks';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import AppSelect from '../components/AppSelect.vue';
import ImportPreview from './ImportPreview.vue';
import { pastedFile, toBase64 } from './incoming';
import { newCard } from './new-cards';

/** Longer text would make the field slow, so it is previewed like a file. */
const MAX_EDITABLE_PASTE = 200_000;
const FIRST_ROWS = ['auto', 'header', 'card'] as const;
const KINDS = [
  { value: 'auto' as const, label: text.anyKind },
  ...CARD_KINDS.map((value) => ({ value, label: kindText[value].one })),
];

const props = defineProps<{
  /** For a file that does not say what it holds. */
  kind: CardKind;
  into?: string;
  /** Says whether the cards were saved. */
  add(cards: OwnCard[], fileName: string): Promise<boolean>;
}>();
const file = defineModel<File | null>('file', { required: true });
const emit = defineEmits<{ close: [] }>();

const picker = useTemplateRef('picker');
const pasteId = useId();
const typed = ref('');
const source = shallowRef<File | null>(null);
const chosenKind = ref<CardKind | 'auto'>('auto');
const separator = ref<Separator | 'auto'>('auto');
const firstRow = ref<(typeof FIRST_ROWS)[number]>('auto');
const reading = shallowRef<Result<ReadPart[]> | null>(null);
const busy = ref(false);

watch(
  file,
  async (given) => {
    const isEditable = given !== null && given.name === '' && given.size <= MAX_EDITABLE_PASTE;
    source.value = given;
    typed.value = isEditable ? await given.text() : '';
  },
  { immediate: true },
);

function retype(): void {
  source.value = typed.value.trim() ? pastedFile(typed.value) : null;
}

function takePicked(): void {
  if (!picker.value?.files?.[0]) return;
  file.value = picker.value.files[0];
  // So that the same file can be chosen again once it is mended.
  picker.value.value = '';
}

async function read(given: File): Promise<Result<ReadPart[]>> {
  if (given.size > MAX_DECK_FILE_BYTES) return refuse('too-large', deckFileText.tooLarge);
  try {
    return await ask('decks.read', {
      name: given.name,
      base64: await toBase64(given),
      kind: chosenKind.value === 'auto' ? props.kind : chosenKind.value,
      guessKind: chosenKind.value === 'auto',
      into: props.into,
      separator: separator.value === 'auto' ? undefined : separator.value,
      header: firstRow.value === 'auto' ? undefined : firstRow.value === 'header',
    });
  } catch (error) {
    return refuse('unreadable', deckFileText.unreadable(messageOf(error)));
  }
}

watch(
  [source, chosenKind, separator, firstRow],
  async ([given], _, onStale) => {
    let isStale = false;
    onStale(() => (isStale = true));
    busy.value = given !== null;
    const result = given && (await read(given));
    if (isStale) return;
    reading.value = result;
    busy.value = false;
  },
  { immediate: true },
);

const parts = computed(() => (reading.value?.ok ? reading.value.value : []));
const wanted = computed(() =>
  parts.value.flatMap((part) =>
    part.cards.filter(({ duplicate }) => !duplicate).map(({ cells }) => ({ kind: part.kind, cells })),
  ),
);

async function confirm(): Promise<void> {
  busy.value = true;
  const cards = wanted.value.map((card) => newCard(card.kind, card.cells));
  if (await props.add(cards, source.value?.name ?? '')) emit('close');
  busy.value = false;
}
</script>

<template>
  <AppDialog open wide :title="text.title" @update:open="emit('close')">
    <div class="columns">
      <div class="source">
        <AppButton :icon="FolderOpen" @click="picker?.click()">{{ text.chooseFile }}</AppButton>
        <input
          ref="picker"
          type="file"
          accept=".txt,.csv,.tsv,.json,.jsonl,.xlsx"
          hidden
          @change="takePicked"
        />
        <p v-if="source && !typed" class="file">
          <FileText aria-hidden="true" /> {{ source.name || text.pasted }}
        </p>
        <label :for="pasteId" class="sr-only">{{ text.paste }}</label>
        <textarea
          :id="pasteId"
          v-model="typed"
          class="input"
          :placeholder="text.paste"
          dir="auto"
          spellcheck="false"
          @input="retype"
        />
        <AppSelect v-model="chosenKind" :label="editorText.kinds" :options="KINDS" />
        <AppSelect
          v-model="separator"
          :label="text.separator"
          :options="
            (['auto', ...SEPARATORS] as const).map((value) => ({ value, label: text.separators[value] }))
          "
        />
        <AppSelect
          v-model="firstRow"
          :label="text.firstRow"
          :options="FIRST_ROWS.map((value) => ({ value, label: text.firstRows[value] }))"
        />
      </div>
      <div class="preview" role="region" :aria-label="text.previewTitle" :aria-busy="busy" tabindex="0">
        <p v-if="reading?.ok === false" class="message refused" role="alert">{{ reading.error.message }}</p>
        <p v-else-if="!reading" class="message muted">{{ busy ? text.reading : text.orDrop }}</p>
        <ImportPreview v-for="part in parts" :key="part.kind" :part />
      </div>
    </div>
    <template #actions>
      <AppButton @click="emit('close')">{{ text.cancel }}</AppButton>
      <AppButton variant="primary" :disabled="busy || wanted.length === 0" @click="confirm">{{
        text.add(wanted.length)
      }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template: minmax(0, 1fr) / 18.5rem minmax(0, 1fr);
  gap: 1.25rem;
  height: min(29rem, 100dvh - 12.5rem);
}

.source {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
}

.source :deep(select) {
  width: 9.5rem;
}

.file {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  font-weight: 600;
  overflow-wrap: anywhere;
}

textarea {
  flex: 1;
  font-size: 0.925rem;
  resize: none;
}

.preview {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 1.25rem;
  padding: 1rem;
  overflow: auto;
  border-radius: var(--radius);
  background: var(--bg);
}

.message {
  max-width: 24rem;
  margin: auto;
  text-align: center;
}

.refused {
  color: var(--bad);
  font-weight: 600;
}

@media (max-width: 700px) {
  .columns {
    grid-template: none / minmax(0, 1fr);
    height: auto;
  }

  textarea {
    min-height: 7rem;
  }
}
</style>
