<!-- The preview of an import, which opens by itself for whatever is dropped or pasted. -->
<script setup lang="ts">
import { FileText, FolderOpen } from 'lucide-vue-next';
import { computed, ref, shallowRef, useId, useTemplateRef, watch } from 'vue';
import { looksNoted, takesNote } from '@shared/card-notes';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import { MAX_DECK_FILE_BYTES, SEPARATORS } from '@shared/contract/deck-limits';
import type { OwnCard, ReadPart } from '@shared/contract/decks';
import { messageOf, refuse, type Result } from '@shared/result';
import { noteText } from '@shared/text/card-notes';
import { deckFileText, editorText, importText as text, kindText } from '@shared/text/decks';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import AppSelect from '../components/AppSelect.vue';
import AppSwitch from '../components/AppSwitch.vue';
import ConfirmDiscard from '../components/ConfirmDiscard.vue';
import DropVeil from './DropVeil.vue';
import ImportGrid from './ImportGrid.vue';
import ImportPreview from './ImportPreview.vue';
import { FIRST_ROWS, pastedFile, toBase64, useIncoming, type ImportForm } from './incoming';
import { newCard } from './new-cards';

const KINDS = [
  { value: 'auto' as const, label: text.anyKind },
  ...CARD_KINDS.map((value) => ({ value, label: kindText[value].one })),
];

const ENCODINGS = Object.entries(text.encodings).map(([value, label]) => ({ value, label }));

const props = defineProps<{
  /** For a file that does not say what it holds. */
  kind: CardKind;
  into?: string;
  /** Says whether the cards were saved. */
  add(cards: OwnCard[], fileName: string): Promise<boolean>;
}>();
const emit = defineEmits<{ added: [] }>();
const { form, file, dragging, offer, close } = useIncoming(props.into);
defineExpose({ open: () => offer(null) });

const picker = useTemplateRef('picker');
const pasteId = useId();
const source = computed(() => file.value ?? (form.value.typed.trim() ? pastedFile(form.value.typed) : null));
const reading = shallowRef<Result<ReadPart[]> | null>(null);
const shown = shallowRef<ReadPart>();
const firstLines = shallowRef<string[]>([]);
const busy = ref(false);
const isAsking = ref(false);

function takePicked(): void {
  if (!picker.value?.files?.[0]) return;
  offer(picker.value.files[0]);
  // So that the same file can be chosen again once it is mended.
  picker.value.value = '';
}

async function read(given: File): Promise<Result<ReadPart[]>> {
  if (given.size > MAX_DECK_FILE_BYTES) return refuse('too-large', deckFileText.tooLarge);
  const { kind, separator, firstRow, hints } = form.value;
  try {
    // A line of JSON has colons too.
    firstLines.value = (await given.slice(0, 2000).text())
      .split(/[\r\n]+/)
      .filter((line) => !line.includes('":'));
    return await ask('decks.read', {
      name: given.name,
      base64: await toBase64(given),
      kind: kind === 'auto' ? props.kind : kind,
      guessKind: kind === 'auto',
      into: props.into,
      ...(JSON.parse(JSON.stringify(hints ?? {})) as typeof hints),
      separator: separator === 'auto' ? undefined : separator,
      header: firstRow === 'auto' ? undefined : firstRow === 'header',
      // A note has commas of its own.
      ...(hints?.noted && { separator: 'none', each: false, columns: undefined }),
    });
  } catch (error) {
    return refuse('unreadable', deckFileText.unreadable(messageOf(error)));
  }
}

watch(
  [
    source,
    () => form.value.kind,
    () => form.value.separator,
    () => form.value.firstRow,
    () => form.value.hints,
  ],
  async ([given], _, onStale) => {
    let isStale = false;
    onStale(() => (isStale = true));
    busy.value = given !== null;
    const result = given && (await read(given));
    if (isStale) return;
    reading.value = result;
    // The grid stays through a refusal, since a choice in it may be the cause.
    if (!result || result.ok || !form.value.hints) shown.value = result?.ok ? result.value[0] : undefined;
    busy.value = false;
  },
  { immediate: true },
);

function hint(change: ImportForm['hints']): void {
  form.value.hints = { ...form.value.hints, ...change };
}
const encoding = computed({
  get: () => form.value.hints?.encoding ?? 'auto',
  set: (name) => hint({ encoding: name === 'auto' ? undefined : name }),
});
// Columns mean something else once the file is split another way.
watch([() => form.value.kind, () => form.value.separator], () =>
  hint({ columns: undefined, each: undefined }),
);

const noted = computed({ get: () => form.value.hints?.noted ?? false, set: (on) => hint({ noted: on }) });
const mayBeNoted = computed(
  () => noted.value || (takesNote(shown.value?.kind ?? 'headline', 0) && firstLines.value.some(looksNoted)),
);

const parts = computed(() => (reading.value?.ok ? reading.value.value : []));
const wanted = computed(() =>
  parts.value.flatMap((part) =>
    part.cards
      .filter(({ duplicate }) => !duplicate)
      .map(({ cells, notes, roles }) => ({ kind: part.kind, cells, notes, roles })),
  ),
);

async function confirm(): Promise<void> {
  if (busy.value) return;
  busy.value = true;
  const cards = wanted.value.map((card) => ({ ...newCard(card.kind), ...card }));
  const isAdded = await props.add(cards, source.value?.name ?? '');
  busy.value = false;
  if (!isAdded) return;
  // A typed list that a file took the place of has still to be added.
  if (file.value && form.value.typed.trim()) offer(null);
  else close();
  emit('added');
}

function leave(isSure = false): void {
  isAsking.value = !isSure && form.value.typed.trim() !== '';
  if (!isAsking.value) close();
}
</script>

<template>
  <AppDialog v-if="form.isOpen" open wide :title="text.title" @update:open="leave()">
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
        <p v-if="file" class="file"><FileText aria-hidden="true" /> {{ file.name || text.pasted }}</p>
        <p v-else-if="form.fileName" class="muted">{{ text.chooseAgain(form.fileName) }}</p>
        <label :for="pasteId" class="sr-only">{{ text.paste }}</label>
        <textarea
          :id="pasteId"
          v-model="form.typed"
          class="input"
          :placeholder="text.paste"
          dir="auto"
          spellcheck="false"
          @input="offer(null)"
        />
        <AppSelect v-model="form.kind" :label="editorText.kinds" :options="KINDS" />
        <AppSelect
          v-model="form.separator"
          :label="text.separator"
          :options="
            (['auto', ...SEPARATORS] as const).map((value) => ({ value, label: text.separators[value] }))
          "
        />
        <AppSelect
          v-model="form.firstRow"
          :label="text.firstRow"
          :options="FIRST_ROWS.map((value) => ({ value, label: text.firstRows[value] }))"
        />
        <AppSelect v-if="file?.name" v-model="encoding" :label="text.encoding" :options="ENCODINGS" />
      </div>
      <div class="preview" role="region" :aria-label="text.previewTitle" :aria-busy="busy" tabindex="0">
        <AppSwitch
          v-if="mayBeNoted"
          v-model="noted"
          :label="noteText.readAsNotes"
          :hint="noteText.readAsNotesHint"
        />
        <ImportGrid
          v-if="shown && !noted"
          :part="shown"
          :hints="form.hints"
          :has-columns="parts.length < 2"
          @hint="hint"
        />
        <p v-if="reading?.ok === false" class="message refused" role="alert">{{ reading.error.message }}</p>
        <p v-else-if="!reading" class="message muted">{{ busy ? text.reading : text.orDrop }}</p>
        <ImportPreview v-for="part in parts" :key="part.kind" :part />
      </div>
    </div>
    <template #actions>
      <AppButton @click="leave()">{{ text.cancel }}</AppButton>
      <AppButton variant="primary" :disabled="busy || wanted.length === 0" @click="confirm">{{
        text.add(wanted.length)
      }}</AppButton>
    </template>
  </AppDialog>
  <ConfirmDiscard
    v-if="isAsking"
    :title="text.discardTitle"
    :description="text.discardWarning"
    @keep="isAsking = false"
    @discard="leave(true)"
  />
  <DropVeil v-if="dragging" />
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
