<!-- Covers a bot's tile in the lobby, and opens the portraits. -->
<script setup lang="ts">
import { Repeat } from 'lucide-vue-next';
import { ref } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { setupText } from '@shared/text/setup';
import type { GameUi } from '../games/game-ui';
import OccupantPicker from '../screens/OccupantPicker.vue';

defineProps<{ game: GameUi; seated: Occupant[]; seat: Seat }>();
defineEmits<{ change: [occupants: Occupant[]] }>();
const open = ref(false);
</script>

<template>
  <button
    type="button"
    aria-haspopup="dialog"
    :aria-label="setupText.swap(at(seated, seat).name)"
    @click="open = true"
  >
    <Repeat aria-hidden="true" />
  </button>
  <OccupantPicker
    v-model:open="open"
    :model-value="at(seated, seat)"
    :game
    :number="seat + 1"
    :others="seated.toSpliced(seat, 1)"
    @update:model-value="$emit('change', seated.with(seat, $event))"
  />
</template>

<style scoped>
button {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: end;
  padding: 0.6rem;
  border: 0;
  border-radius: inherit;
  background: none;
  color: var(--muted);
}

button:hover {
  background: color-mix(in srgb, var(--accent) 10%, transparent);
}
</style>
