<script setup lang="ts">
import { ChevronLeft, ChevronRight, TriangleAlert, Undo2 } from 'lucide-vue-next';
import { computed, nextTick, ref, shallowRef, toRaw, useTemplateRef, watch } from 'vue';
import type { CardKind } from '@shared/cards';
import type { OwnCard } from '@shared/contract/decks';
import { at } from '@shared/lists';
import { editorText as text, kindText } from '@shared/text/decks';
import AppButton from '../components/AppButton.vue';
import { kept } from '../kit/kept';
import CardEditor from './CardEditor.vue';
import { isBlank, newCard } from './new-cards';
import NoteDialog from './NoteDialog.vue';
import NoteTools from './NoteTools.vue';
import RoleDialog from './RoleDialog.vue';
import { useWidening, type CellPlace } from './use-widening';

/** Only a page of cards is in the document, however large the deck. */
const PAGE_SIZE = 49;

const { deckId, kind, cards, faults, duplicates } = defineProps<{
  deckId: string;
  kind: CardKind;
  cards: OwnCard[];
  faults: Map<string, string>;
  duplicates: Set<string>;
}>();
const emit = defineEmits<{ put: [cards: OwnCard[]] }>();

const grid = useTemplateRef('grid');
const blank = shallowRef(newCard(kind));
const query = ref('');
const onlyFlagged = ref(false);
const page = ref(0);
/** Removing does not ask, so Undo outlasts a change of tab and a reload. */
const removed = kept<OwnCard[]>(`deck-removed:${deckId}:${kind}`, []);

const isFlagged = ({ id }: OwnCard): boolean => faults.has(id) || duplicates.has(id);
const flagged = computed(() => (faults.size + duplicates.size > 0 ? cards.filter(isFlagged) : []));
const repeated = computed(() => flagged.value.filter(({ id }) => duplicates.has(id)));
const unmarked = (words: string): string => words.replace(/\p{M}/gu, '');
/** Loose accents go first, since a pile of them is slow to normalise. */
const folded = (words: string): string => unmarked(unmarked(words).normalize('NFD')).toLowerCase();

const wordsOn = ({ cells, notes = [] }: OwnCard): string =>
  [...cells, ...notes.flatMap(({ note = '', links = [] }) => [note, ...links])].join('\n');

/** Fixed when the search changes, so that a card does not vanish while it is being mended. */
const matching = shallowRef<Set<string> | null>(null);
watch([query, onlyFlagged], () => {
  const wanted = folded(query.value.trim());
  const pool = onlyFlagged.value ? flagged.value : cards;
  const found = wanted ? pool.filter((card) => folded(wordsOn(card)).includes(wanted)) : pool;
  matching.value = wanted || onlyFlagged.value ? new Set(found.map(({ id }) => id)) : null;
  blank.value = newCard(kind);
  page.value = 0;
});

const composing = computed(() => cards.findLast(({ id }) => id === blank.value.id) ?? blank.value);
/** Places in the deck, newest first. This runs at every keystroke, so it builds nothing for a card that is not shown. */
const listed = computed(() => {
  const [found, composed] = [matching.value, blank.value.id];
  const places: number[] = [];
  cards.forEach(({ id }, place) => (found ? found.has(id) : id !== composed) && places.push(place));
  return places.reverse();
});
const lastPage = computed(() => Math.max(0, Math.ceil(listed.value.length / PAGE_SIZE) - 1));
watch(lastPage, (last) => (page.value = Math.min(page.value, last)));
const first = computed(() => page.value * PAGE_SIZE);
const shown = computed(() =>
  listed.value
    .slice(first.value, first.value + PAGE_SIZE)
    .map((place) => ({ card: at(cards, place), number: place + 1 })),
);

const annotating = shallowRef<CellPlace | null>(null);
const annotated = computed(() => annotating.value && cards.findLast(({ id }) => id === annotating.value?.id));
const putOne = (card: OwnCard): void => emit('put', [card]);
const widening = useWidening(() => cards, putOne);

async function focusCard(place: number): Promise<void> {
  await nextTick();
  const all = grid.value?.children;
  all?.[Math.min(place, all.length - 1)]?.querySelector('textarea')?.focus();
}

function beginAnother(): void {
  if (isBlank(composing.value)) return;
  blank.value = newCard(kind);
  page.value = 0;
  void focusCard(0);
}

function remove(gone: OwnCard[], place = 0): void {
  removed.value = [...removed.value, ...gone.filter((card) => !isBlank(card))];
  emit(
    'put',
    gone.map((card) => ({ ...card, cells: [] })),
  );
  void focusCard(place);
}

function bringBack(): void {
  emit('put', removed.value.map(toRaw));
  removed.value = [];
}
</script>

<template>
  <div class="tools">
    <p v-if="removed.length > 0" role="status">
      {{ text.removed(removed.length) }}
      <AppButton size="small" :icon="Undo2" @click="bringBack">{{ text.undo }}</AppButton>
    </p>
    <p v-else class="muted">{{ kindText[kind].hint }}</p>
    <AppButton v-if="onlyFlagged && repeated.length > 0" size="small" @click="remove(repeated)">
      {{ text.removeDuplicates }}
    </AppButton>
    <AppButton
      v-if="flagged.length > 0 || onlyFlagged"
      class="flagged"
      variant="ghost"
      size="small"
      :icon="TriangleAlert"
      :aria-pressed="onlyFlagged"
      @click="onlyFlagged = !onlyFlagged"
    >
      {{ text.flagged(flagged.length) }}
    </AppButton>
    <NoteTools :cards :widening @put="emit('put', $event)" />
    <input v-model="query" class="input" type="search" :aria-label="text.search" :placeholder="text.search" />
    <nav v-if="lastPage > 0" :aria-label="text.pages">
      <AppButton
        variant="ghost"
        size="small"
        :icon="ChevronLeft"
        :label="text.previous"
        :disabled="page === 0"
        @click="page--"
      />
      {{ text.range(first + 1, first + shown.length, listed.length) }}
      <AppButton
        variant="ghost"
        size="small"
        :icon="ChevronRight"
        :label="text.next"
        :disabled="page === lastPage"
        @click="page++"
      />
    </nav>
  </div>
  <div ref="grid" class="grid">
    <CardEditor
      v-if="!matching"
      :key="composing.id"
      :card="composing"
      :label="text.newCard"
      is-new
      @change="putOne"
      @annotate="annotating = { id: composing.id, place: $event }"
      @done="beginAnother"
    />
    <CardEditor
      v-for="({ card, number }, place) in shown"
      :key="card.id"
      :card
      :label="text.card(number)"
      :warning="faults.get(card.id) ?? (duplicates.has(card.id) ? text.duplicate : undefined)"
      @change="putOne"
      @annotate="annotating = { id: card.id, place: $event }"
      @done="focusCard(matching ? place + 1 : 0)"
      @remove="remove([card], matching ? place : place + 1)"
    />
  </div>
  <p v-if="matching && listed.length === 0" class="muted nothing">{{ text.noMatch }}</p>
  <template v-if="annotating && annotated">
    <RoleDialog v-if="kind === 'headline'" :card="annotated" @change="putOne" @close="annotating = null" />
    <NoteDialog
      v-else
      :card="annotated"
      :from="annotating.place"
      :widening
      @change="putOne"
      @close="annotating = null"
    />
  </template>
</template>

<style scoped>
.tools,
nav,
.tools p {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}

.tools {
  flex-wrap: wrap;
  margin-block: 0.8rem;
  font-size: 0.9rem;
}

.tools p {
  flex: 1 1 16rem;
}

.flagged {
  color: var(--warn);
}

input {
  width: 12.5rem;
  min-height: 2.1rem;
  padding-block: 0.2rem;
}

nav {
  gap: 0.1rem;
  font-variant-numeric: tabular-nums;
}

.grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 100%), 1fr));
  gap: 0.9rem;
}

.nothing {
  padding: 3rem;
  text-align: center;
}
</style>
