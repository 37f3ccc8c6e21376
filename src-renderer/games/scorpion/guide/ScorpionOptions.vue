<script setup lang="ts">
import AppChoice from '@renderer/components/AppChoice.vue';
import AppSwitch from '@renderer/components/AppSwitch.vue';
import type { Occupant } from '@shared/contract/snapshot';
import { DEFAULT_SIZE, SIZES } from '@shared/games/scorpion/constants';
import type { ScorpionOptions } from '@shared/games/scorpion/contract';
import { lengthText } from '@shared/text/length';
import { optionsText } from '@shared/text/scorpion-guide';

defineProps<{ occupants: Occupant[] }>();
const options = defineModel<Partial<ScorpionOptions>>({ required: true });

const SUGGESTIONS = ['checkerboard', 'permanence', 'sense'] as const;
const sizes = SIZES.map((value) => ({ value, label: lengthText.square(value) }));

function change(changes: Partial<ScorpionOptions>): void {
  options.value = { ...options.value, ...changes };
}
</script>

<template>
  <div class="options">
    <AppChoice
      :model-value="options.size ?? DEFAULT_SIZE"
      :label="optionsText.size"
      :options="sizes"
      @update:model-value="change({ size: $event })"
    />
    <p class="muted">{{ optionsText.sizes[options.size ?? DEFAULT_SIZE] }}</p>
    <AppSwitch
      v-for="name in SUGGESTIONS"
      :key="name"
      :model-value="options[name] !== 'breakable'"
      :label="optionsText.suggestions[name].label"
      :hint="optionsText.suggestions[name][options[name] ?? 'kept']"
      @update:model-value="change({ [name]: $event ? 'kept' : 'breakable' })"
    />
  </div>
</template>

<style scoped>
.options {
  display: grid;
  gap: 0.9rem;
}
p {
  margin-top: -0.6rem;
  font-size: 0.85rem;
}
</style>
