<!-- The top of a file as a spreadsheet would show it, where the person says what each column or list is. -->
<script setup lang="ts">
import { computed } from 'vue';
import { CELLS } from '@shared/contract/deck-limits';
import type { ReadingHints, ReadPart } from '@shared/contract/decks';
import { range } from '@shared/lists';
import { importText as text } from '@shared/text/decks';
import AppSelect from '../components/AppSelect.vue';
import AppSwitch from '../components/AppSwitch.vue';

type Role = 'title' | 'cell' | 'out';

const { part, hints = {} } = defineProps<{ part: ReadPart; hints?: ReadingHints; hasColumns: boolean }>();
const emit = defineEmits<{ hint: [change: ReadingHints] }>();

const rows = computed(() => part.grid?.rows ?? []);
const numbers = computed(() =>
  range(Math.max(0, ...rows.value.map(({ length }) => length))).map((at) => at + 1),
);
const columns = computed(() => (hints.columns ?? part.grid?.columns ?? []).slice(0, 100));
const each = computed(() => hints.each ?? part.grid?.each ?? false);
const lists = computed(
  () => hints.lists ?? part.lists.filter(({ chosen }) => chosen).map(({ name }) => name),
);
const hasTitle = computed(() => part.kind === 'conspiracy');
const roles = computed(() => [
  ...(hasTitle.value ? [{ value: 'title' as const, label: text.titleRole }] : []),
  { value: 'cell' as const, label: text.cellRoles[part.kind] },
  { value: 'out' as const, label: text.leaveOut },
]);

function roleOf(number: number): Role {
  if (!columns.value.includes(number)) return 'out';
  return hasTitle.value && columns.value[0] === number ? 'title' : 'cell';
}

function assign(number: number, role: Role): void {
  const replaces = role === 'cell' && CELLS[part.kind].max === 1 && !each.value;
  const others = replaces ? [] : columns.value.filter((other) => other !== number);
  const chosen = { title: [number, ...others], cell: [...others, number], out: others }[role];
  emit('hint', { columns: chosen, each: each.value });
}

function toggle(name: string): void {
  const others = lists.value.filter((other) => other !== name);
  emit('hint', {
    lists: others.length < lists.value.length ? others : [...others, name],
    columns: undefined,
  });
}
</script>

<template>
  <fieldset v-if="part.lists.length > 1">
    <legend>{{ text.lists }}</legend>
    <label v-for="{ name } in part.lists" :key="name">
      <input
        type="checkbox"
        :checked="lists.includes(name)"
        :disabled="lists.length === 1 && lists.includes(name)"
        @change="toggle(name)"
      />
      {{ name || text.topList }}
    </label>
  </fieldset>
  <section v-if="hasColumns && numbers.length > 1" class="grid">
    <div class="sheet" role="group" tabindex="0" :aria-label="text.grid">
      <table>
        <thead>
          <tr>
            <th v-for="number in numbers" :key="number">
              <AppSelect
                :model-value="roleOf(number)"
                :label="text.column(number)"
                hide-label
                :options="roles"
                @update:model-value="assign(number, $event)"
              />
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-if="part.grid?.header" class="names">
            <td v-for="number in numbers" :key="number" dir="auto">{{ part.grid.header[number - 1] }}</td>
          </tr>
          <tr v-for="(cells, index) in rows" :key="index">
            <td v-for="number in numbers" :key="number" :class="roleOf(number)" dir="auto">
              {{ cells[number - 1] }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <AppSwitch
      v-if="!hasTitle"
      :model-value="each"
      :label="text.each"
      @update:model-value="emit('hint', { each: $event })"
    />
  </section>
</template>

<style scoped>
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1rem;
  padding: 0;
  border: 0;
  overflow-wrap: anywhere;
}

legend,
.names {
  font-weight: 600;
}

.grid {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
  font-size: 0.85rem;
}

.sheet {
  position: relative;
  overflow-x: auto;
}

table {
  border-collapse: collapse;
}

th {
  min-width: 8rem;
  padding: 0 0.15rem 0.3rem;
  font-weight: 400;
}

td {
  max-width: 12rem;
  padding: 0.1rem 0.5rem;
  overflow: hidden;
  border: 1px solid var(--line);
  background: var(--surface);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.out {
  background: none;
  color: var(--muted);
  text-decoration: line-through;
}
</style>
