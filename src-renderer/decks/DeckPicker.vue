<script setup lang="ts">
import { Info, Layers, TriangleAlert } from 'lucide-vue-next';
import { computed, shallowRef, useId, watch } from 'vue';
import type { DeckChoice, DeckSummary, Supply } from '@shared/contract/decks';
import type { TableSetup } from '@shared/contract/tables';
import { sum } from '@shared/lists';
import { deckText, editorText, pickerText as text } from '@shared/text/decks';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import FailureBar from './FailureBar.vue';
import { useDeckList } from './use-deck-list';

const { setup } = defineProps<{ setup: TableSetup }>();
const model = defineModel<DeckChoice | undefined>();
const titleId = useId();

const { decks, failure, load } = useDeckList();
const supplies = shallowRef<Supply[]>([]);
const choice = computed(() => model.value ?? { builtIn: true, own: [] });
const present = computed(() => choice.value.own.filter((id) => decks.value?.some((deck) => deck.id === id)));
const missing = computed(() => (decks.value ? choice.value.own.length - present.value.length : 0));
/** With no deck of their own chosen, the table gets the built-in cards whatever was remembered. */
const builtIn = computed(() => choice.value.builtIn || present.value.length === 0);

const question = computed(() => ({
  game: setup.game,
  seatCount: setup.occupants.length,
  options: setup.options,
  decks: model.value,
}));
watch(
  () => JSON.stringify(question.value),
  async (_now, _before, onStale) => {
    let isStale = false;
    onStale(() => (isStale = true));
    const reply = await ask('decks.supply', question.value);
    if (reply.ok && !isStale) supplies.value = reply.value;
  },
  { immediate: true },
);

const usable = ({ counts }: DeckSummary): number => sum(supplies.value.map(({ kind }) => counts[kind]));
const short = computed(() => supplies.value.filter(({ have, need }) => have < need));
const notes = computed(() => [
  ...(missing.value > 0 ? [text.deleted(missing.value)] : []),
  ...(builtIn.value && supplies.value.some(({ own }) => own > 0) ? [text.mixed] : []),
  ...supplies.value.flatMap(({ kind, borrowed, duplicates, duplicateSamples }) => [
    ...(borrowed && !builtIn.value ? [text.borrowed(kind)] : []),
    ...(duplicates > 0 ? [text.duplicates(kind, duplicates, duplicateSamples)] : []),
  ]),
]);

function choose(wantsBuiltIn: boolean, own: string[]): void {
  model.value = own.length > 0 ? { builtIn: wantsBuiltIn, own } : undefined;
}

function toggle(id: string): void {
  const others = present.value.filter((one) => one !== id);
  choose(builtIn.value, present.value.includes(id) ? others : [...others, id]);
}
</script>

<template>
  <FailureBar v-if="supplies.length > 0 && failure" :message="failure" @retry="load" />
  <div v-else-if="supplies.length > 0 && decks" class="picker" role="group" :aria-labelledby="titleId">
    <div class="top">
      <div>
        <b :id="titleId">{{ text.title }}</b>
        <p v-if="decks.length === 0" class="muted">{{ text.none }}</p>
      </div>
      <AppButton
        size="small"
        :icon="Layers"
        @click="$router.push({ path: '/decks', query: { from: $route.path } })"
        >{{ text.edit }}</AppButton
      >
    </div>
    <div v-if="decks.length > 0" class="decks">
      <label>
        <input
          type="checkbox"
          :checked="builtIn"
          :disabled="present.length === 0"
          @change="choose(!builtIn, present)"
        />
        <span>{{ text.builtIn }}</span>
      </label>
      <label v-for="deck in decks" :key="deck.id">
        <input
          type="checkbox"
          :checked="present.includes(deck.id)"
          :disabled="usable(deck) === 0 && !present.includes(deck.id)"
          @change="toggle(deck.id)"
        />
        <span dir="auto">{{ deck.name.trim() || editorText.untitled }}</span>
        <small class="muted">{{
          usable(deck) > 0 ? editorText.cards(usable(deck)) : text.nothingForGame
        }}</small>
      </label>
    </div>
    <div v-if="short.length > 0" class="short" role="alert">
      <p v-for="{ kind, have, need } in short" :key="kind">
        <TriangleAlert aria-hidden="true" /> {{ deckText.tooSmall(kind, have, need) }}
      </p>
      <AppButton v-if="!builtIn" size="small" @click="choose(true, present)">{{ text.mixIn }}</AppButton>
    </div>
    <div class="muted" role="status">
      <p v-for="note in notes" :key="note"><Info aria-hidden="true" /> {{ note }}</p>
    </div>
  </div>
</template>

<style scoped>
.picker {
  padding-top: 0.9rem;
  border-top: 0.07rem solid var(--line);
}

.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
}

.top button {
  flex: none;
}

b {
  font-weight: 600;
}

.decks {
  display: flex;
  flex-wrap: wrap;
  gap: 0.45rem;
  margin-top: 0.6rem;
}

label {
  display: flex;
  align-items: center;
  gap: 0.45rem;
  max-width: 100%;
  min-height: 2.4rem;
  padding: 0.25rem 0.75rem 0.25rem 0.6rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 0.925rem;
}

label:has(:enabled) {
  cursor: pointer;
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
}

label span {
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

input {
  margin: 0;
  accent-color: var(--accent);
}

input,
small {
  flex: none;
}

p {
  font-size: 0.85rem;
}

p:has(svg) {
  display: flex;
  gap: 0.4rem;
  margin-top: 0.5rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.short {
  color: var(--bad);
  font-weight: 600;
}

.short button {
  margin-top: 0.5rem;
}
</style>
