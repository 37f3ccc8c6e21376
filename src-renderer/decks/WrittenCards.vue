<!-- A model's cards, a column for each kind. A card is a tick box: kept in the deck, or thrown out. -->
<script setup lang="ts">
import { Check, Undo2, X } from 'lucide-vue-next';
import { computed, ref, useTemplateRef } from 'vue';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import type { OwnCard } from '@shared/contract/decks';
import { writerText as text } from '@shared/text/deck-writer';
import { kindText } from '@shared/text/decks';

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const { cards, kept } = defineProps<{
  cards: OwnCard[];
  kept: ReadonlyMap<string, OwnCard>;
  isWriting: boolean;
}>();
const emit = defineEmits<{ toggle: [card: OwnCard] }>();

const root = useTemplateRef('root');
const ofKind = (kind: CardKind): OwnCard[] => cards.filter((card) => card.kind === kind);
const columns = computed(() => CARD_KINDS.map(ofKind).filter((column) => column.length > 0));
/** The cards are one stop for Tab. */
const visited = ref<string>();
const stop = computed(() => visited.value ?? columns.value[0]?.[0]?.id);

function step(from: OwnCard, [across, down]: [number, number]): void {
  const all = columns.value.flat();
  const beside = columns.value[columns.value.findIndex((column) => column.includes(from)) + across];
  // Down from the foot of a column is the head of the next, so one key visits every card.
  const target = down
    ? all[all.indexOf(from) + down]
    : (beside?.[ofKind(from.kind).indexOf(from)] ?? beside?.at(-1));
  root.value?.querySelector<HTMLElement>(`[data-id="${target?.id}"]`)?.focus();
}

function onKey(event: KeyboardEvent, card: OwnCard): void {
  const move = STEPS[event.key];
  const isThrow = ['Delete', 'Backspace'].includes(event.key);
  if (!move && !isThrow) return;
  event.preventDefault();
  if (isThrow && kept.has(card.id)) emit('toggle', card);
  if (move) step(card, move);
}
</script>

<template>
  <div ref="root" class="columns">
    <section v-for="kind in CARD_KINDS" :key="kind" :data-card-kind="kind">
      <h3>{{ kindText[kind].many }}</h3>
      <button
        v-for="card in ofKind(kind)"
        :key="card.id"
        type="button"
        role="checkbox"
        class="card"
        :data-id="card.id"
        :aria-checked="kept.has(card.id)"
        :aria-label="text.keep(card.cells.join(', '))"
        :tabindex="card.id === stop ? 0 : -1"
        @focus="visited = card.id"
        @click="emit('toggle', card)"
        @keydown="onKey($event, card)"
      >
        <span v-for="(cell, place) in card.cells" :key="place" dir="auto">{{ cell }}</span>
        <i aria-hidden="true">
          <template v-if="kept.has(card.id)"><Check class="at-rest" /><X class="on-hover" /></template>
          <Undo2 v-else />
        </i>
      </button>
      <div v-if="isWriting" class="next" aria-hidden="true" />
    </section>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  gap: 1rem 0.7rem;
}

section {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  min-width: 0;
}

h3 {
  color: var(--card-tint);
  font-size: 1rem;
  text-align: center;
}

.card,
.next {
  min-height: 3.6rem;
  border-radius: var(--radius);
}

.card {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  padding: 0.35rem 0.55rem;
  border: 0;
  border-top: 0.25rem solid var(--card-tint);
  background: var(--card-paper);
  box-shadow: var(--shadow);
  scroll-margin: 2.5rem;
  animation: deal 0.35s ease-out;
}

.card[aria-checked='false'] {
  border-color: var(--line);
  background: var(--sunken);
  box-shadow: none;
  color: var(--muted);
  text-decoration: line-through;
}

span {
  padding-block: 0.15rem;
  font: var(--card-font);
  font-size: 0.92rem;
  overflow-wrap: anywhere;
}

:is([data-card-kind='headline'], [data-card-kind='culprit']) span {
  font-size: 1.1rem;
}

span + span {
  border-top: 0.07rem solid var(--line);
}

[data-card-kind='conspiracy'] span + span {
  font: 600 0.8rem / 1.25 var(--font-ui);
}

[data-card-kind='conspiracy'] [aria-checked='true'] span + span {
  color: var(--card-tint);
}

i {
  position: absolute;
  inset: -0.6rem -0.35rem auto auto;
  display: grid;
  place-items: center;
  width: 1.25rem;
  height: 1.25rem;
  border-radius: 50%;
  background: var(--card-tint);
  color: var(--card-paper);
}

[aria-checked='false'] i {
  background: var(--muted);
}

svg {
  width: 0.8rem;
  height: 0.8rem;
  stroke-width: 3;
}

.card:not(:hover) .on-hover,
.card:hover .at-rest {
  display: none;
}

.next {
  border: 0.12rem dashed var(--card-tint);
  opacity: 0.35;
}

@keyframes deal {
  from {
    translate: 0 0.8rem;
    rotate: 3deg;
    scale: 0.9;
  }
}
</style>
