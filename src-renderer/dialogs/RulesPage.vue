<script setup lang="ts">
import { appText } from '@shared/text/app';
import AppChoice from '../components/AppChoice.vue';
import { GAMES, gameUi } from '../games/registry';
import { useDialogs } from '../stores/dialogs';

const dialogs = useDialogs();
const games = GAMES.map(({ id, title }) => ({ value: id, label: title }));
</script>

<template>
  <div class="rules" :data-game="dialogs.game">
    <AppChoice v-model="dialogs.game" :label="appText.game" hide-label :options="games" />
    <component :is="gameUi(dialogs.game).Rules" />
    <p class="muted keys">{{ appText.keys }}</p>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 1.2rem;
  min-height: 70vh;
}

.keys {
  font-size: 0.85rem;
}
</style>
