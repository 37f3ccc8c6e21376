<script setup lang="ts">
import { computed, watch } from 'vue';
import AppSelect from '@renderer/components/AppSelect.vue';
import AppSwitch from '@renderer/components/AppSwitch.vue';
import type { Occupant } from '@shared/contract/snapshot';
import type { Options } from '@shared/games/generals/contract';
import { HOUSE_RULES, OPTIONS, TABLE_SIZES } from '@shared/text/generals-pages';

const BY_CHANCE = 'chance';

const props = defineProps<{ occupants: Occupant[] }>();
const options = defineModel<Partial<Options>>({ required: true });

const change = (changes: Partial<Options>) => (options.value = { ...options.value, ...changes });

const tableSize = computed(() => TABLE_SIZES[props.occupants.length]);
const starters = computed(() => [
  { value: BY_CHANCE, label: OPTIONS.byChance },
  ...props.occupants.map(({ name }, seat) => ({ value: String(seat), label: name })),
]);

// Hints start off between people, and a starter whose seat has gone is forgotten.
watch(
  [() => props.occupants.filter(({ kind }) => kind !== 'bot').length > 1, () => props.occupants.length],
  ([betweenPeople, seatCount], [wasBetweenPeople]) => {
    const changes: Partial<Options> = {};
    const isFirstLook = wasBetweenPeople === undefined;
    if (isFirstLook ? betweenPeople && options.value.hints === undefined : betweenPeople !== wasBetweenPeople)
      changes.hints = !betweenPeople;
    if ((options.value.starter ?? 0) >= seatCount) changes.starter = null;
    if (Object.keys(changes).length > 0) change(changes);
  },
  { immediate: true },
);
</script>

<template>
  <div class="options">
    <p v-if="tableSize">
      <strong>{{ tableSize.name }}.</strong> {{ tableSize.about }}
    </p>
    <AppSwitch
      v-for="{ key, name, about } in HOUSE_RULES"
      :key
      :label="name"
      :hint="about"
      :model-value="options[key] ?? false"
      @update:model-value="change({ [key]: $event })"
    />
    <AppSwitch
      :label="OPTIONS.hints"
      :hint="OPTIONS.hintsAbout"
      :model-value="options.hints ?? true"
      @update:model-value="change({ hints: $event })"
    />
    <AppSelect
      :label="OPTIONS.starter"
      :options="starters"
      :model-value="String(options.starter ?? BY_CHANCE)"
      @update:model-value="change({ starter: $event === BY_CHANCE ? null : Number($event) })"
    />
  </div>
</template>

<style scoped>
.options {
  display: grid;
  gap: 0.8rem;
}

p {
  margin: 0;
}
</style>
