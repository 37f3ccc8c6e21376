<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { notedCells, takesNote } from '@shared/card-notes';
import type { OwnCard } from '@shared/contract/decks';
import { noteText as text } from '@shared/text/card-notes';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import AppSelect from '../components/AppSelect.vue';
import { keepLooking, useOllama } from '../models/use-ollama';
import { withCell } from './card-notes';
import NoteField from './NoteField.vue';
import type { Widening } from './use-widening';

const { card, from, widening } = defineProps<{ card: OwnCard; from: number; widening: Widening }>();
const emit = defineEmits<{ change: [card: OwnCard]; close: [] }>();
const ollama = useOllama();
keepLooking();

const cells = computed(() =>
  notedCells(card).flatMap((cell, place) =>
    cell.text.trim() && takesNote(card.kind, place) ? { cell, place } : [],
  ),
);
const fields = useTemplateRef('fields');

/** The first note from this place on takes the focus. Past the last, the dialog closes. */
function moveTo(place: number): void {
  const index = cells.value.findIndex((each) => each.place >= place);
  const field = fields.value?.querySelectorAll('textarea')[index];
  if (field) field.focus();
  else emit('close');
}
</script>

<template>
  <AppDialog
    open
    :title="text.title"
    :description="text.description"
    @update:open="emit('close')"
    @open-auto-focus.prevent="moveTo(from)"
  >
    <div ref="fields" class="fields">
      <NoteField
        v-for="{ cell, place } in cells"
        :key="place"
        :cell
        :can-widen="widening.model !== ''"
        :is-widening="widening.run?.cell.id === card.id && widening.run.cell.place === place"
        @change="emit('change', withCell(card, place, $event))"
        @widen="widening.widen([{ id: card.id, place }])"
        @done="moveTo(place + 1)"
      />
      <p v-if="widening.model && ollama.status?.remote" class="muted">{{ text.remote }}</p>
    </div>
    <template #actions>
      <AppSelect
        v-if="widening.models.length > 1"
        class="model"
        :model-value="widening.model"
        :label="text.model"
        :options="widening.models.map((name) => ({ value: name, label: name }))"
        @update:model-value="widening.choose"
      />
      <AppButton variant="primary" @click="emit('close')">{{ text.done }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.fields {
  display: grid;
  gap: 0.9rem;
}

.model {
  margin-inline-end: auto;
}
</style>
