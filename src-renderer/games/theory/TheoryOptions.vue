<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import type { Options } from '@shared/games/theory/contract';
import { WRITING_SECONDS } from '@shared/games/theory/limits';
import { optionText } from '@shared/text/theory-guide';
import AppSelect from '@renderer/components/AppSelect.vue';
import AppSwitch from '@renderer/components/AppSwitch.vue';

const props = defineProps<{ occupants: Occupant[] }>();
const options = defineModel<Partial<Options>>({ required: true });

const BY_CHANCE = -1;
const MINIMUMS = [0, 30, 60, 90, 120, 180, 300].map((value) => ({ value, label: optionText.seconds(value) }));

const change = (changed: Partial<Options>) => (options.value = { ...options.value, ...changed });
const setting = <Key extends keyof Options>(key: Key, fallback: Options[Key]) =>
  computed({ get: () => options.value[key] ?? fallback, set: (value) => change({ [key]: value }) });

const paper = setting('paper', false);
const countdown = setting('countdown', false);
const minimumSeconds = setting('minimumSeconds', WRITING_SECONDS.default);
const secretAccomplices = setting('secretAccomplices', false);
const stars = setting('stars', false);

const architects = computed(() => [
  { value: BY_CHANCE, label: optionText.byChance },
  ...props.occupants.map(({ name }, value) => ({ value, label: name })),
]);
const firstArchitect = computed({
  get: () => options.value.firstArchitect ?? BY_CHANCE,
  set: (seat) => change({ firstArchitect: seat === BY_CHANCE ? null : seat }),
});
watchEffect(() => {
  if (firstArchitect.value >= props.occupants.length) firstArchitect.value = BY_CHANCE;
});
</script>

<template>
  <div class="options">
    <AppSelect v-model="firstArchitect" :label="optionText.firstArchitect" :options="architects" />
    <AppSwitch v-model="paper" :label="optionText.paper" :hint="optionText.paperHint" />
    <h3>{{ optionText.cruel }}</h3>
    <AppSwitch v-model="countdown" :label="optionText.countdown" :hint="optionText.countdownHint" />
    <AppSelect v-if="countdown" v-model="minimumSeconds" :label="optionText.minimum" :options="MINIMUMS" />
    <AppSwitch v-model="secretAccomplices" :label="optionText.secrets" :hint="optionText.secretsHint" />
    <AppSwitch v-model="stars" :label="optionText.stars" :hint="optionText.starsHint" />
  </div>
</template>

<style scoped>
.options {
  display: grid;
  gap: 0.8rem;
}
h3 {
  margin: 0.3rem 0 0;
  font-size: 1rem;
}
</style>
