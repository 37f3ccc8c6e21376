<script setup lang="ts">
import { Bot, UserPlus } from 'lucide-vue-next';
import { watchEffect } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import { setupText } from '@shared/text/setup';
import AppButton from '../components/AppButton.vue';
import type { GameUi } from '../games/game-ui';
import { spareBot } from '../games/launch';
import OccupantRow from './OccupantRow.vue';
import { newPerson, renumbered } from './seat-changes';

/** `before` are the occupants listed elsewhere, who take the first numbers. */
const { game, before = [] } = defineProps<{ game: GameUi; min: number; max: number; before?: Occupant[] }>();
const emit = defineEmits<{ removed: [index: number] }>();
const occupants = defineModel<Occupant[]>({ required: true });

const everyone = (): Occupant[] => [...before, ...occupants.value];
const add = (occupant: Occupant) => (occupants.value = [...occupants.value, occupant]);

function remove(index: number): void {
  emit('removed', index);
  occupants.value = occupants.value.toSpliced(index, 1);
}

watchEffect(() => {
  const tidy = renumbered(game, occupants.value, before);
  if (tidy.some(({ name }, index) => name !== occupants.value[index]?.name)) occupants.value = tidy;
});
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
      @remove="remove(index)"
    />
  </ol>
  <div v-if="occupants.length < max" class="add">
    <AppButton :icon="UserPlus" @click="add(newPerson(everyone().length + 1, everyone()))">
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
