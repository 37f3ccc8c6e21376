<script setup lang="ts">
import { Repeat, X } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { MAX_NAME_LENGTH, type Occupant } from '@shared/contract/snapshot';
import { playersText } from '@shared/text/players';
import { setupText } from '@shared/text/setup';
import AppButton from '../components/AppButton.vue';
import SeatFace from '../components/SeatFace.vue';
import type { GameUi } from '../games/game-ui';
import ModelPicker from '../models/ModelPicker.vue';
import { useProfiles } from '../stores/profiles';
import OccupantPicker from './OccupantPicker.vue';

const { game } = defineProps<{
  game: GameUi;
  number: number;
  others: Occupant[];
  removable: boolean;
}>();
defineEmits<{ remove: [] }>();
const occupant = defineModel<Occupant>({ required: true });

const bot = computed(() => (occupant.value.kind === 'bot' ? occupant.value : null));
const profile = computed(() => game.bots.find(({ id }) => id === bot.value?.bot));
const profiles = useProfiles();
/** Whose record the seat plays for. One who has no name yet types it here. */
const owner = computed(() =>
  profiles.all.find(({ id }) => 'profile' in occupant.value && id === occupant.value.profile),
);
const personLabel = computed(() => (owner.value ? owner.value.name || playersText.you : setupText.person));
const picking = ref(false);

function rename(event: Event): void {
  occupant.value = { ...occupant.value, name: (event.target as HTMLInputElement).value };
}
</script>

<template>
  <li class="occupant">
    <button type="button" class="who" aria-haspopup="dialog" @click="picking = true">
      <SeatFace class="face" :occupant />
      <span class="sr-only">{{ setupText.seatLabel(number) }}</span>
      <span>{{ bot?.name ?? personLabel }}</span>
      <Repeat aria-hidden="true" />
    </button>
    <OccupantPicker v-model="occupant" v-model:open="picking" :game :number :others />
    <p v-if="bot" class="muted">{{ profile?.blurb }}</p>
    <p v-else-if="owner?.name" class="muted">{{ playersText.seatBlurb }}</p>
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
      v-if="bot && game.modelJobs.length > 0"
      class="model"
      :model-value="bot.model"
      :jobs="game.modelJobs"
      :seat-name="bot.name"
      @update:model-value="(model?: string) => bot && (occupant = { ...bot, model })"
    />
  </li>
</template>

<style scoped>
.occupant {
  display: grid;
  grid-template-columns: minmax(0, 13.5rem) minmax(0, 1fr) auto;
  align-items: center;
  column-gap: 0.7rem;
}

.who {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.55rem;
  padding: 0.15rem 0.75rem 0.15rem 0.15rem;
  border: 0.07rem solid var(--line);
  border-radius: 2rem;
  background: var(--raised);
  font-weight: 600;
  line-height: 1.15;
  text-align: start;
}

.who:hover {
  background: var(--accent-soft);
}

.who span {
  flex: 1;
}

.who .lucide {
  color: var(--muted);
}

.face {
  font-size: 2.9rem;
}

p {
  font-size: 0.82rem;
  line-height: 1.25;
}

.model {
  grid-column: 1 / 3;
}

@media (max-width: 560px) {
  .occupant {
    grid-template-columns: minmax(0, 1fr) auto;
    row-gap: 0.3rem;
  }

  p,
  input {
    grid-area: 2 / 1 / auto / 3;
  }
}
</style>
