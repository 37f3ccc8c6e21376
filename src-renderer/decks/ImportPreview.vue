<script setup lang="ts">
import { Copy, Info, TriangleAlert } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { ReadPart } from '@shared/contract/decks';
import { deckFileText, importText as text, kindText } from '@shared/text/decks';
import AppButton from '../components/AppButton.vue';

const CARDS_AT_A_TIME = 100;
const MAX_REMARKS = 20;

const { part } = defineProps<{ part: ReadPart }>();
const shown = ref(CARDS_AT_A_TIME);
const duplicates = computed(() => part.cards.filter(({ duplicate }) => duplicate).length);
const untold = computed(
  () => Math.max(0, part.problems.length - MAX_REMARKS) + Math.max(0, part.notes.length - MAX_REMARKS),
);
</script>

<template>
  <section :data-card-kind="part.kind">
    <h3>{{ text.preview(part.kind, part.cards.length - duplicates) }}</h3>
    <ul>
      <li
        v-for="{ line, message } in part.problems.slice(0, MAX_REMARKS)"
        :key="line + message"
        class="problem"
      >
        <TriangleAlert aria-hidden="true" /> {{ text.leftOut(line, message) }}
      </li>
      <li v-if="duplicates > 0"><Copy aria-hidden="true" /> {{ text.duplicates(duplicates) }}</li>
      <li v-for="({ line, message }, index) in part.notes.slice(0, MAX_REMARKS)" :key="index">
        <Info aria-hidden="true" /> {{ deckFileText.onLine(line, message) }}
      </li>
      <li v-if="untold > 0">{{ text.more(untold) }}</li>
    </ul>
    <table v-if="part.cards.length > 0">
      <thead class="sr-only">
        <tr>
          <th>{{ text.line }}</th>
          <th>{{ kindText[part.kind].one }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ line, cells, notes, duplicate }, index) in part.cards.slice(0, shown)"
          :key="index"
          :class="{ duplicate }"
        >
          <td class="line">{{ line }}</td>
          <td class="cells">
            <span v-for="(cell, place) in cells" :key="place" dir="auto"
              >{{ cell }}<i v-if="notes?.[place]?.note" class="muted note">{{ notes[place].note }}</i></span
            >
            <em v-if="duplicate">{{ text.duplicate }}</em>
          </td>
        </tr>
      </tbody>
    </table>
    <AppButton
      v-if="part.cards.length > shown"
      variant="ghost"
      size="small"
      @click="shown += 5 * CARDS_AT_A_TIME"
    >
      {{ text.more(part.cards.length - shown) }}
    </AppButton>
  </section>
</template>

<style scoped>
.note {
  margin-inline-start: 0.5em;
  font: 600 1.15em / 1 var(--font-hand);
}

h3 {
  color: var(--card-tint);
  font-size: 1.15rem;
}

ul {
  display: grid;
  gap: 0.25rem;
  margin-block: 0.5rem;
  padding: 0;
  color: var(--muted);
  font-size: 0.85rem;
}

li {
  display: flex;
  gap: 0.4rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.problem {
  color: var(--bad);
  font-weight: 600;
}

table {
  width: 100%;
  border-spacing: 0;
}

.line {
  width: 2rem;
  padding: 0.5rem 0.6rem 0 0;
  color: var(--muted);
  font-size: 0.8rem;
  font-variant-numeric: tabular-nums;
  text-align: end;
  vertical-align: top;
}

.cells {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem;
  padding: 0.2rem 0;
}

span {
  padding: 0.2rem 0.6rem;
  border-radius: 0.35rem;
  background: var(--card-paper);
  box-shadow: var(--shadow);
  font-weight: 550;
  overflow-wrap: anywhere;
}

span:first-child {
  border-left: 0.22rem solid var(--card-tint);
}

.duplicate span {
  border-color: var(--line);
  background: none;
  box-shadow: none;
  color: var(--muted);
  text-decoration: line-through;
}

em {
  color: var(--muted);
  font-size: 0.8rem;
}
</style>
