<script setup lang="ts">
import { Play } from 'lucide-vue-next';
import { ref, watch } from 'vue';
import type { TableSetup } from '@shared/contract/tables';
import type { GameId } from '@shared/games/types';
import { setupText } from '@shared/text/setup';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import GameCover from '../components/GameCover.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
import DeckPicker from '../decks/DeckPicker.vue';
import { openTable, soloOccupants } from '../games/launch';
import { gameUi } from '../games/registry';
import RatedSwitch from '../profiles/RatedSwitch.vue';
import { forToday, keepLooks } from '../profiles/seats';
import { useDialogs } from '../stores/dialogs';
import { useProfiles } from '../stores/profiles';
import { useSettings } from '../stores/settings';
import LengthNote from './LengthNote.vue';
import MatchPicker from './MatchPicker.vue';
import OccupantList from './OccupantList.vue';
import { unfinishedSetup, withoutDeletedDecks } from './saved-setups';
import { withoutSeat } from './seat-changes';

const { game: id } = defineProps<{ game: GameId }>();
const game = gameUi(id);
const settings = useSettings();
useDialogs().game = id;

const unfinished = unfinishedSetup(id);
const setup = ref<TableSetup | null>(null);
void Promise.all([settings.loaded, useProfiles().loaded]).then(() => {
  const solo = {
    game: id,
    occupants: soloOccupants(game, game.quickPlay),
    options: {},
    series: null,
    tutorial: false,
  };
  setup.value = { ...(unfinished.value ?? forToday(settings.values.lastSetups[id] ?? solo)) };
});
watch(setup, (now, before) => before && (unfinished.value = now), { deep: true });

const starting = ref(false);
async function start(shown: TableSetup): Promise<void> {
  starting.value = true;
  const chosen = await withoutDeletedDecks(shown);
  const created = await attempt('table.create', chosen);
  if (created) {
    unfinished.value = null;
    await keepLooks(chosen);
    await settings.change({ lastSetups: { ...settings.values.lastSetups, [id]: chosen } });
  }
  await openTable(created);
  starting.value = false;
}
</script>

<template>
  <ScreenFrame :title="game.title" :data-game="id">
    <template #actions>
      <AppButton type="submit" form="setup" variant="primary" size="large" :icon="Play" :disabled="starting">
        {{ setupText.start }}
      </AppButton>
    </template>
    <form v-if="setup" id="setup" @submit.prevent="start(setup)">
      <section class="panel">
        <h2>{{ setupText.seats }}</h2>
        <OccupantList
          v-model="setup.occupants"
          :game
          v-bind="game.seats"
          @removed="setup.options = withoutSeat(game, setup.options, $event)"
        />
        <p v-if="setup.occupants.filter(({ kind }) => kind === 'person').length > 1" class="muted">
          {{ setupText.sharedScreen }}
        </p>
        <RatedSwitch v-model="setup.rated" :setup />
        <MatchPicker v-if="game.matches" v-model="setup.series" :game :seated="setup.occupants" />
      </section>
      <section class="panel options">
        <h2>{{ setupText.options }}</h2>
        <LengthNote v-model="setup.options" :game :occupants="setup.occupants" />
        <component :is="game.Options" v-model="setup.options" :occupants="setup.occupants" />
        <DeckPicker v-model="setup.decks" :setup />
      </section>
      <GameCover class="cover" :game />
    </form>
  </ScreenFrame>
</template>

<style scoped>
form {
  display: grid;
  grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 1.25rem;
}

.options {
  grid-row: span 2;
}

.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
}

.cover {
  justify-self: center;
  width: min(24rem, 80%);
  border-radius: var(--radius-large);
  box-shadow: var(--shadow);
  rotate: -2deg;
}

h2 {
  font-size: 1.25rem;
}

p {
  font-size: 0.9rem;
}

@media (max-width: 900px) {
  form {
    grid-template: none / minmax(0, 1fr);
  }

  .cover {
    display: none;
  }
}
</style>
