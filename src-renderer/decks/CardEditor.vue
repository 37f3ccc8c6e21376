<script setup lang="ts">
import { CornerDownLeft, Sparkles, SpellCheck, StickyNote, TriangleAlert, X } from 'lucide-vue-next';
import { computed, ref, useId } from 'vue';
import { takesNote, withNotesSplit } from '@shared/card-notes';
import { CELLS, MAX_TYPED_TEXT } from '@shared/contract/deck-limits';
import type { OwnCard } from '@shared/contract/decks';
import { range } from '@shared/lists';
import { noteText, roleText } from '@shared/text/card-notes';
import { editorText as text, kindText } from '@shared/text/decks';
import AppButton from '../components/AppButton.vue';
import { withCell } from './card-notes';
import { isBlank } from './new-cards';

const { card } = defineProps<{ card: OwnCard; label: string; warning?: string; isNew?: boolean }>();
const emit = defineEmits<{ change: [card: OwnCard]; done: []; remove: []; annotate: [place: number] }>();
const warningId = useId();

/** A field never goes away once shown, since it may have the focus. */
const fieldsShown = ref(0);
const places = computed(() => {
  const { min, max } = CELLS[card.kind];
  return range(Math.min(max, Math.max(min, fieldsShown.value, card.cells.findLastIndex(Boolean) + 2)));
});

function type(place: number, typed: string): void {
  fieldsShown.value = places.value.length;
  emit('change', withCell(card, place, { text: typed }));
}

const isHeadline = computed(() => card.kind === 'headline');
const canAnnotate = computed(() =>
  card.cells.some((cell, place) => cell.trim() && (isHeadline.value || takesNote(card.kind, place))),
);
const split = computed(() => withNotesSplit(card));
const splitName = computed(() => split.value?.cells.find((cell) => !card.cells.includes(cell)) ?? '');

/** What is pencilled under a cell: its note, else its links, or a headline's roles. */
function aside(place: number): string {
  if (isHeadline.value) return card.roles?.map((role) => roleText.roles[role][0]).join(' · ') ?? '';
  const { note, links = [] } = card.notes?.[place] ?? {};
  return card.cells[place]?.trim() && takesNote(card.kind, place) ? note || links.join(' · ') : '';
}

/** Enter moves down the card, and off it from an empty or a last field. */
function onEnter(event: KeyboardEvent, place: number): void {
  if (event.isComposing) return;
  event.preventDefault();
  const field = event.target as HTMLTextAreaElement;
  const next = field.parentElement?.querySelectorAll('textarea')[place + 1];
  if (field.value.trim() && next) next.focus();
  else emit('done');
}
</script>

<template>
  <div
    class="card"
    :class="{ new: isNew, warning }"
    role="group"
    :aria-label="label"
    :data-card-kind="card.kind"
  >
    <div class="top">
      <span aria-hidden="true">{{ label }}</span>
      <AppButton
        v-if="canAnnotate"
        class="annotate"
        variant="ghost"
        size="small"
        :icon="isHeadline ? SpellCheck : StickyNote"
        :label="(isHeadline ? roleText : noteText).open(label)"
        @click="emit('annotate', 0)"
      />
      <AppButton
        v-if="isNew"
        variant="ghost"
        size="small"
        :icon="CornerDownLeft"
        :disabled="isBlank(card)"
        @click="emit('done')"
      >
        {{ text.another }}
      </AppButton>
      <AppButton
        v-else
        class="remove"
        variant="ghost"
        size="small"
        :icon="X"
        :label="text.remove(label)"
        @click="emit('remove')"
      />
    </div>
    <div class="cells">
      <template v-for="place in places" :key="place">
        <textarea
          :value="card.cells[place] ?? ''"
          :class="{ spare: !isNew && place >= CELLS[card.kind].min && !card.cells[place] }"
          :aria-label="kindText[card.kind].cell(place)"
          :aria-describedby="warning && warningId"
          :placeholder="kindText[card.kind].cell(place)"
          :maxlength="MAX_TYPED_TEXT"
          rows="1"
          dir="auto"
          spellcheck="false"
          data-card-cell
          data-typing-flows
          @input="type(place, ($event.target as HTMLTextAreaElement).value)"
          @keydown.enter="onEnter($event, place)"
        />
        <button
          v-if="aside(place)"
          class="aside"
          :class="{ written: card.notes?.[place]?.note }"
          tabindex="-1"
          dir="auto"
          @click="emit('annotate', place)"
        >
          <span>{{ aside(place) }}</span>
          <Sparkles v-if="card.notes?.[place]?.note && card.notes[place].links" aria-hidden="true" />
        </button>
      </template>
    </div>
    <AppButton v-if="split" class="split" variant="ghost" size="small" @click="emit('change', split)">
      {{ noteText.split(splitName) }}
    </AppButton>
    <p v-if="warning" :id="warningId"><TriangleAlert aria-hidden="true" /> {{ warning }}</p>
  </div>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 7rem;
  border-top: 0.3rem solid var(--card-tint);
  border-radius: var(--radius);
  background: var(--card-paper);
  box-shadow: var(--shadow);
}

.new {
  border: 0.12rem dashed var(--card-tint);
  background: color-mix(in srgb, var(--card-tint) 5%, var(--card-paper));
  box-shadow: none;
}

.top {
  display: flex;
  align-items: center;
  padding: 0.1rem 0.15rem 0 0.8rem;
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 600;
}

.top span {
  flex: 1;
}

.new .top {
  color: var(--card-tint);
}

.cells {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  padding: 0 0.5rem 0.6rem;
}

:is([data-card-kind='headline'], [data-card-kind='accomplice'], [data-card-kind='culprit']) .cells {
  align-content: center;
  justify-content: center;
  text-align: center;
}

textarea {
  padding: 0.3rem;
  overflow: hidden;
  border: 0;
  background: none;
  font: var(--card-font);
  text-align: inherit;
  outline-offset: -0.1rem;
  resize: none;
  field-sizing: content;
}

textarea:hover {
  background: color-mix(in srgb, var(--card-tint) 7%, transparent);
}

textarea:focus-visible {
  border-radius: 0.3rem;
}

.aside {
  display: flex;
  align-items: center;
  justify-content: inherit;
  gap: 0.25rem;
  margin-top: -0.2rem;
  padding: 0 0.3rem 0.3rem;
  border: 0;
  background: none;
  color: var(--muted);
  font-size: 0.75rem;
  text-align: inherit;
}

.aside span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.written {
  font: 600 1.1rem / 1.2 var(--font-hand);
}

.aside svg {
  flex: none;
  width: 0.75rem;
  color: var(--card-tint);
}

.split {
  margin: 0 0.4rem 0.4rem;
  color: var(--card-tint);
  font-size: 0.8rem;
  overflow-wrap: anywhere;
}

textarea ~ textarea {
  border-top: 0.07rem solid var(--line);
}

textarea::placeholder {
  color: var(--muted);
  font-weight: 400;
}

[data-card-kind='conspiracy'] textarea ~ textarea {
  color: var(--card-tint);
  font: 600 0.9rem / 1.25 var(--font-ui);
}

@media (hover: hover) {
  .card:not(:hover, :focus-within) :is(.spare, .remove, .annotate) {
    opacity: 0;
  }
}

p {
  display: flex;
  gap: 0.35rem;
  padding: 0.4rem 0.7rem;
  border-radius: 0 0 var(--radius) var(--radius);
  background: color-mix(in srgb, var(--warn) 10%, var(--card-paper));
  color: var(--warn);
  font-size: 0.8rem;
  font-weight: 550;
  line-height: 1.2;
  overflow-wrap: anywhere;
}
</style>
