<!-- How long the game will take as it is set up, and a length that suits the head count. -->
<script setup lang="ts">
import { Clock, WandSparkles } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import type { TableSetup } from '@shared/contract/tables';
import { lengthText } from '@shared/text/length';
import AppButton from '../components/AppButton.vue';
import type { GameUi } from '../games/game-ui';
import { LENGTHS } from '../games/lengths';
import { useSettings } from '../stores/settings';

const {
  game,
  occupants,
  televised,
  waiting = 0,
} = defineProps<{
  game: GameUi;
  occupants: Occupant[];
  televised?: boolean;
  waiting?: number;
}>();
const options = defineModel<TableSetup['options']>({ required: true });
const settings = useSettings();

const note = computed(() => {
  const length = LENGTHS[game.id];
  if (!length || occupants.length < game.seats.min) return null;
  const gathering = { occupants, pace: settings.values.pace, televised, waiting };
  const suggested = { ...options.value, ...length.suggest(options.value, gathering) };
  const name = length.nameOf(suggested, occupants.length);
  return {
    estimate: lengthText.estimate(length.secondsFor(options.value, gathering)),
    suits: name === length.nameOf(options.value, occupants.length),
    offer: lengthText.take(name, length.secondsFor(suggested, gathering)),
    suggested,
  };
});
</script>

<template>
  <div v-if="note" class="length-note" data-testid="length">
    <p role="status">
      <Clock aria-hidden="true" /><b>{{ note.estimate }}</b>
      <span v-if="note.suits">{{ lengthText.suits(occupants.length + waiting) }}</span>
    </p>
    <AppButton v-if="!note.suits" size="small" :icon="WandSparkles" @click="options = note.suggested">
      {{ note.offer }}
    </AppButton>
  </div>
</template>

<style scoped>
.length-note,
p {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem 0.6rem;
}

.length-note {
  justify-content: space-between;
  min-height: 3rem;
  padding: 0.4rem 0.5rem 0.4rem 0.8rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
}

b {
  font: 650 1.15rem var(--font-display);
}

span {
  font-size: 0.9rem;
}
</style>
