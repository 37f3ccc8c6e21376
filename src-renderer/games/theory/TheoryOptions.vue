<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import type { Options } from '@shared/games/theory/contract';
import { MAX_ROUNDS, PUBLISHED_SEATS, WRITING_SECONDS } from '@shared/games/theory/limits';
import { hasSmallPot, publishedRounds } from '@shared/games/theory/rounds';
import { range } from '@shared/lists';
import { durationText, lengthText } from '@shared/text/length';
import { optionText } from '@shared/text/theory-guide';
import AppSelect from '@renderer/components/AppSelect.vue';
import AppSwitch from '@renderer/components/AppSwitch.vue';

const props = defineProps<{ occupants: Occupant[] }>();
const options = defineModel<Partial<Options>>({ required: true });

const BY_CHANCE = -1;
const MINIMUMS = [0, 30, 60, 90, 120, 180, 300].map((value) => ({ value, label: optionText.seconds(value) }));

/** Stands for null in a list of numbers. */
const UNSET = 0;
const TIMERS = [UNSET, 45, 60, 90, 120, 180, 300, 600, 900].map((value) => ({
  value,
  label: value === UNSET ? optionText.noTimer : durationText(value),
}));

const change = (changed: Partial<Options>) => (options.value = { ...options.value, ...changed });
const setting = <Key extends keyof Options>(key: Key, fallback: Options[Key]) =>
  computed({ get: () => options.value[key] ?? fallback, set: (value) => change({ [key]: value }) });

const optional = (key: 'rounds' | 'timerSeconds') =>
  computed({
    get: () => options.value[key] ?? UNSET,
    set: (value) => change({ [key]: value === UNSET ? null : value }),
  });

const rounds = optional('rounds');
const timerSeconds = optional('timerSeconds');
const paper = setting('paper', false);
const countdown = setting('countdown', false);
const minimumSeconds = setting('minimumSeconds', WRITING_SECONDS.default);
const secretAccomplices = setting('secretAccomplices', false);
const stars = setting('stars', false);

const roundChoices = computed(() =>
  range(MAX_ROUNDS + 1).map((value) => ({
    value,
    label:
      value === UNSET
        ? optionText.publishedRounds(publishedRounds(props.occupants.length))
        : lengthText.rounds(value),
  })),
);
const roundsHint = computed(() =>
  hasSmallPot(props.occupants.length, options.value) ? optionText.smallPotHint : optionText.roundsHint,
);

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
    <p v-if="occupants.length > PUBLISHED_SEATS" class="muted">{{ optionText.largeTable }}</p>
    <AppSelect v-model="rounds" :label="optionText.rounds" :hint="roundsHint" :options="roundChoices" />
    <AppSelect
      v-model="timerSeconds"
      :label="optionText.timer"
      :hint="optionText.timerHint"
      :options="TIMERS"
    />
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
p {
  font-size: 0.85rem;
}
h3 {
  margin: 0.3rem 0 0;
  font-size: 1rem;
}
</style>
