<script setup lang="ts">
import { Bot, UserPlus } from 'lucide-vue-next';
import type { Occupant } from '@shared/contract/snapshot';
import { setupText } from '@shared/text/setup';
import AppButton from '../components/AppButton.vue';
import type { GameUi } from '../games/game-ui';
import { spareBot } from '../games/launch';
import OccupantRow from './OccupantRow.vue';

/** `before` are the occupants listed elsewhere, who take the first numbers. */
const { game, before = [] } = defineProps<{ game: GameUi; min: number; max: number; before?: Occupant[] }>();
const occupants = defineModel<Occupant[]>({ required: true });

const everyone = (): Occupant[] => [...before, ...occupants.value];
const add = (occupant: Occupant) => (occupants.value = [...occupants.value, occupant]);
</script>

<template>
  <ol>
    <OccupantRow
      v-for="(occupant, index) in occupants"
      :key="index"
      :model-value="occupant"
      :game
      :number="before.length + index + 1"
      :others="everyone().filter((other) => other !== occupant)"
      :removable="occupants.length > min"
      @update:model-value="occupants = occupants.with(index, $event)"
      @remove="occupants = occupants.toSpliced(index, 1)"
    />
  </ol>
  <div v-if="occupants.length < max" class="add">
    <AppButton
      :icon="UserPlus"
      @click="add({ kind: 'person', name: setupText.playerNumber(everyone().length + 1) })"
    >
      {{ setupText.addPerson }}
    </AppButton>
    <AppButton :icon="Bot" @click="add(spareBot(game, everyone()))">{{ setupText.addBot }}</AppButton>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.7rem;
  padding: 0;
}

.add {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
}
</style>
