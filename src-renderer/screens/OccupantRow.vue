<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { computed } from 'vue';
import { MAX_NAME_LENGTH, type Occupant } from '@shared/contract/snapshot';
import { setupText } from '@shared/text/setup';
import AppButton from '../components/AppButton.vue';
import AppSelect from '../components/AppSelect.vue';
import SeatFace from '../components/SeatFace.vue';
import type { GameUi } from '../games/game-ui';
import { botOccupant } from '../games/launch';
import ModelPicker from '../models/ModelPicker.vue';
import { newPerson } from './seat-changes';

const PERSON = '';

const { game, number, others } = defineProps<{
  game: GameUi;
  number: number;
  others: Occupant[];
  removable: boolean;
}>();
defineEmits<{ remove: [] }>();
const occupant = defineModel<Occupant>({ required: true });

const bot = computed(() => (occupant.value.kind === 'bot' ? occupant.value : null));
const choices = computed(() => [
  { value: PERSON, label: setupText.person },
  ...game.bots
    .filter(({ id, listed }) => listed || id === bot.value?.bot)
    .map(({ id, name }) => ({ value: id, label: name })),
]);

function choose(choice: string): void {
  occupant.value =
    choice === PERSON ? newPerson(number, others) : { ...bot.value, ...botOccupant(game, choice, others) };
}

function rename(event: Event): void {
  occupant.value = { ...occupant.value, name: (event.target as HTMLInputElement).value };
}
</script>

<template>
  <li class="occupant">
    <SeatFace class="face" :occupant />
    <AppSelect
      :model-value="bot?.bot ?? PERSON"
      :label="setupText.seatNumber(number)"
      hide-label
      :options="choices"
      @update:model-value="choose"
    />
    <p v-if="bot" class="muted">{{ game.bots.find(({ id }) => id === bot?.bot)?.blurb }}</p>
    <input
      v-else
      class="input"
      :value="occupant.name"
      :aria-label="setupText.nameOfSeat(number)"
      :maxlength="MAX_NAME_LENGTH"
      pattern=".*\S.*"
      required
      @input="rename"
    />
    <AppButton
      variant="ghost"
      :icon="X"
      :label="setupText.removeSeat(number)"
      :disabled="!removable"
      @click="$emit('remove')"
    />
    <ModelPicker
      v-if="bot && game.modelSeats"
      class="model"
      :model-value="bot.model"
      :seat-name="bot.name"
      @update:model-value="(model?: string) => bot && (occupant = { ...bot, model })"
    />
  </li>
</template>

<style scoped>
.occupant {
  display: grid;
  grid-template-columns: auto minmax(0, 11.5rem) minmax(0, 1fr) auto;
  align-items: center;
  column-gap: 0.7rem;
}

.face {
  font-size: 2.9rem;
}

p {
  font-size: 0.82rem;
  line-height: 1.25;
}

.model {
  grid-column: 2 / 4;
}

@media (max-width: 560px) {
  .occupant {
    grid-template-columns: auto minmax(0, 1fr) auto;
    row-gap: 0.3rem;
  }

  p,
  input {
    grid-area: 2 / 2 / auto / 4;
  }
}
</style>
