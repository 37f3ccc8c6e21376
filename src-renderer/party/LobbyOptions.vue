<!-- Edits a copy of the plan, since a half-typed name is not one that the host would accept. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Plan } from '@shared/contract/party';
import type { Occupant, Series } from '@shared/contract/snapshot';
import { lobbyText } from '@shared/text/party';
import { setupText } from '@shared/text/setup';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import DeckPicker from '../decks/DeckPicker.vue';
import { gameUi } from '../games/registry';
import LengthNote from '../screens/LengthNote.vue';
import MatchPicker from '../screens/MatchPicker.vue';
import OccupantList from '../screens/OccupantList.vue';

const { plan } = defineProps<{ plan: Plan; televised: boolean; waiting: number }>();
const edits = defineModel<Plan>({ required: true });
const emit = defineEmits<{ done: [changes: Partial<Plan>] }>();

const game = gameUi(plan.game);
const options = ref(edits.value.options);
const decks = ref(edits.value.decks);
const series = ref(edits.value.series);
const others = ref<Occupant[]>(edits.value.occupants.filter(({ kind }) => kind !== 'guest'));
const guests = computed(() => plan.occupants.filter(({ kind }) => kind === 'guest'));

const named = (occupants: Occupant[]): Occupant[] =>
  occupants.map((one, index) => ({ ...one, name: one.name.trim() || setupText.playerNumber(index + 1) }));

/** The guests keep their places. */
const occupants = computed(() => {
  const rest = [...others.value];
  return named([
    ...plan.occupants.flatMap((one) => (one.kind === 'guest' ? one : (rest.shift() ?? []))),
    ...rest,
  ]);
});

/** A queue that is new starts with the guests, and needs no bot. */
function setSeries(next: Series | null): void {
  const isNewQueue = next?.kind === 'winnerStays' && series.value?.kind !== 'winnerStays';
  series.value = isNewQueue && guests.value.length > game.seats.min ? { ...next, queue: [] } : next;
}

const changes = computed(() => ({
  occupants: occupants.value,
  options: options.value,
  decks: decks.value,
  series:
    series.value?.kind === 'winnerStays'
      ? { ...series.value, queue: named(series.value.queue) }
      : series.value,
}));
watch(changes, (now) => (edits.value = { ...plan, ...now }), { deep: true });
</script>

<template>
  <AppDialog
    open
    wide
    :title="lobbyText.optionsTitle(game.title)"
    :data-game="game.id"
    @update:open="emit('done', changes)"
  >
    <div class="columns">
      <section>
        <h3>{{ lobbyText.otherSeats }}</h3>
        <OccupantList
          v-model="others"
          :game
          :min="0"
          :max="game.seats.max - guests.length"
          :before="guests"
        />
        <MatchPicker
          v-if="game.matches"
          :model-value="series"
          :game
          :seated="occupants"
          :min-waiting="0"
          @update:model-value="setSeries"
        />
      </section>
      <section>
        <h3>{{ setupText.options }}</h3>
        <LengthNote v-model="options" :game :occupants :televised :waiting />
        <component :is="game.Options" v-model="options" :occupants />
        <DeckPicker v-model="decks" :setup="{ ...changes, game: game.id, tutorial: false }" />
      </section>
    </div>
    <template #actions>
      <AppButton variant="primary" @click="emit('done', changes)">{{ lobbyText.done }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  align-items: start;
  gap: 1.5rem;
}

section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
}
</style>
