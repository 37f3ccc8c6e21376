<script setup lang="ts">
import { Braces, FileSpreadsheet, FileText, Printer } from 'lucide-vue-next';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import { EXPORT_FORMATS, type ExportFormat } from '@shared/contract/deck-limits';
import type { OwnCard } from '@shared/contract/decks';
import { range } from '@shared/lists';
import { noteText } from '@shared/text/card-notes';
import { editorText, exportText as text, kindText } from '@shared/text/decks';
import { attempt } from '../bridge';
import AppDialog from '../components/AppDialog.vue';
import AppSelect from '../components/AppSelect.vue';
import AppSwitch from '../components/AppSwitch.vue';
import { saveFile, savePdf } from '../kit/export';
import CardSheets from './CardSheets.vue';

/** Fifty pages: the browser lays all of a PDF out at once. */
const CARDS_PER_PDF = 1000;
const ICONS = { pdf: Printer, xlsx: FileSpreadsheet, json: Braces, csv: FileText, tsv: FileText };
const FORMATS = ['pdf', ...EXPORT_FORMATS] as const;

const { id, title, cards, faults } = defineProps<{
  id: string;
  title: string;
  cards: OwnCard[];
  faults: Map<string, string>;
}>();
const emit = defineEmits<{ close: [] }>();

const sheets = useTemplateRef('sheets');
const scope = ref<CardKind | 'all'>('all');
const batch = ref(0);
const withNotes = ref(true);
const hasNotes = computed(() => chosen.value.some(({ notes, roles }) => notes?.length ?? roles?.length));
const working = ref<(typeof FORMATS)[number] | null>(null);
watch(scope, () => (batch.value = 0));

const finished = computed(() =>
  CARD_KINDS.flatMap((kind) => cards.filter((card) => card.kind === kind && !faults.has(card.id))),
);
const kinds = computed(() => [...new Set(finished.value.map(({ kind }) => kind))]);
const chosen = computed(() =>
  finished.value.filter(({ kind }) => scope.value === 'all' || kind === scope.value),
);
const scopes = computed(() => [
  { value: 'all' as const, label: text.all },
  ...kinds.value.map((value) => ({ value, label: kindText[value].many })),
]);
const batches = computed(() =>
  range(Math.ceil(chosen.value.length / CARDS_PER_PDF)).map((value) => {
    const [first, total] = [value * CARDS_PER_PDF, chosen.value.length];
    return { value, label: editorText.range(first + 1, Math.min(total, first + CARDS_PER_PDF), total) };
  }),
);
const toPrint = computed(() =>
  chosen.value.slice(batch.value * CARDS_PER_PDF, (batch.value + 1) * CARDS_PER_PDF),
);
const fileName = computed(() => (scope.value === 'all' ? title : `${title} - ${kindText[scope.value].many}`));

const fits = (format: string): boolean =>
  chosen.value.length > 0 &&
  (!['csv', 'tsv'].includes(format) || scope.value !== 'all' || kinds.value.length === 1);

async function print(): Promise<void> {
  await nextTick();
  if (!sheets.value) return;
  // Fonts load only once something is laid out in them.
  void sheets.value.offsetHeight;
  await document.fonts.ready;
  await savePdf(sheets.value, fileName.value, { paged: true });
}

async function download(format: ExportFormat): Promise<void> {
  const base64 = await attempt('decks.export', {
    id,
    format,
    notes: withNotes.value,
    kind: scope.value === 'all' ? undefined : scope.value,
  });
  if (base64 === undefined) return;
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  await saveFile(`${fileName.value}.${format}`, new Blob([bytes]));
}

async function save(format: (typeof FORMATS)[number]): Promise<void> {
  if (working.value) return;
  working.value = format;
  await (format === 'pdf' ? print() : download(format));
  emit('close');
}
</script>

<template>
  <AppDialog open :title="text.title" @update:open="emit('close')">
    <div class="choices" :aria-busy="working !== null">
      <AppSelect v-if="kinds.length > 1" v-model="scope" :label="text.which" :options="scopes" />
      <AppSelect v-if="batches.length > 1" v-model="batch" :label="text.sheets" :options="batches" />
      <AppSwitch
        v-if="hasNotes"
        v-model="withNotes"
        :label="noteText.exportNotes"
        :hint="noteText.exportNotesHint"
      />
      <button
        v-for="format in FORMATS"
        :key="format"
        type="button"
        :disabled="!fits(format)"
        @click="save(format)"
      >
        <component :is="ICONS[format]" aria-hidden="true" />
        <b>{{ text.formats[format].name }}</b>
        <span class="muted">{{ working === format ? editorText.saving : text.formats[format].hint }}</span>
      </button>
      <p v-if="cards.length > finished.length" class="muted">
        {{ text.unfinished(cards.length - finished.length) }}
      </p>
    </div>
    <div v-if="working === 'pdf'" class="sr-only" aria-hidden="true">
      <div ref="sheets"><CardSheets :title :cards="toPrint" /></div>
    </div>
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 0.5rem;
}

button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0 0.9rem;
  padding: 0.55rem 0.9rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  text-align: start;
}

button:enabled:hover {
  background: var(--accent-soft);
}

button:disabled {
  opacity: 0.5;
}

svg {
  grid-row: span 2;
  color: var(--accent);
  font-size: 1.3rem;
}

.muted {
  font-size: 0.875rem;
}
</style>
